import type { Grid } from "@/lib/server/ballots/read-grid";
import { callAction } from "@/lib/ui/use-action";
import { readGridAction, saveCellsAction } from "./actions";
import { GridModel, type TypedCell } from "./grid-model";

const SAVE_AFTER_MILLISECONDS = 350;
const RETRY_AFTER_MILLISECONDS = 3000;
const MOST_UNDO_STEPS = 100;

/** Keeps a `GridModel` in step with the server, one request at a time, and tells React of changes. */
export class GridStore {
  readonly model: GridModel;
  /** Why the last save failed. */
  failure = "";
  private version = 0;
  private readonly listeners = new Set<() => void>();
  private readonly history: TypedCell[][] = [];
  private requests = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly matterId: string,
    grid: Grid,
  ) {
    this.model = new GridModel(grid);
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  getVersion = (): number => this.version;

  /** One step that `undo` takes back. */
  edit(cells: TypedCell[]): void {
    this.history.push(cells.map((cell) => ({ ...cell, text: this.model.textAt(cell) })));
    if (this.history.length > MOST_UNDO_STEPS) this.history.shift();
    for (const cell of cells) this.model.type(cell);
    this.saveSoon();
  }

  /** A further keystroke in the cell of the last `edit`. */
  retype(cell: TypedCell, scoreBefore: number | null): void {
    this.model.type(cell, scoreBefore);
    this.saveSoon();
  }

  undo(): TypedCell | undefined {
    const cells = this.history.pop() ?? [];
    for (const cell of cells) this.model.type(cell);
    this.saveSoon();
    return cells[0];
  }

  save = (): Promise<void> =>
    this.inTurn(async () => {
      const edits = this.model.unsavedEdits();
      if (edits.length === 0) return;
      const result = await callAction(saveCellsAction, { matterId: this.matterId, edits });
      this.failure = result.ok ? "" : result.message;
      if (result.ok) {
        this.model.settle(edits, result.value.conflicts);
        this.model.grid = { ...this.model.grid, coverage: result.value.coverage };
      } else if (result.code !== "wrong-stage" && result.code !== "hidden") {
        // The roster may have changed, or a firm's own ballot come in: those cells then drop out.
        await this.load();
        this.saveSoon(RETRY_AFTER_MILLISECONDS);
      }
    });

  /** Takes in what other windows have saved. */
  reload = (): Promise<void> => this.inTurn(() => this.load());

  private async load(): Promise<void> {
    const result = await callAction(readGridAction, { matterId: this.matterId });
    if (!result.ok) return;
    const ids = ({ raters }: Grid): string => raters.map(({ id }) => id).join();
    if (ids(result.value) !== ids(this.model.grid)) this.history.length = 0;
    this.model.load(result.value);
  }

  private saveSoon(delay: number = SAVE_AFTER_MILLISECONDS): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.save, delay);
    this.announce();
  }

  private inTurn(request: () => Promise<void>): Promise<void> {
    this.requests = this.requests.then(request).then(() => this.announce());
    return this.requests;
  }

  private announce(): void {
    this.version++;
    for (const listener of this.listeners) listener();
  }
}
