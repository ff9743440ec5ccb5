import { parseScore } from "@/lib/fees/reading/parse-score";
import type { Grid } from "@/lib/server/ballots/read-grid";
import type { CellEdit } from "@/lib/server/ballots/save-cells";
import type { GridCell } from "@/lib/server/ballots/write-grid";

export interface Position {
  row: number;
  column: number;
}

export interface TypedCell extends Position {
  text: string;
}

/** Something typed that is not saved, and why. */
export interface CellProblem extends TypedCell {
  kind: "invalid" | "conflict";
  message: string;
}

type Score = number | null;

/**
 * The grid as the user sees it: what the server has, beneath edits on their way to it, beneath
 * text that can't be saved. Cells are keyed by ids, so edits outlive a change of the roster.
 */
export class GridModel {
  grid: Grid;
  private saved = new Map<string, Score>();
  private readonly pending = new Map<string, CellEdit>();
  private readonly problems = new Map<string, Omit<CellProblem, "row" | "column">>();

  constructor(grid: Grid) {
    this.grid = grid;
    this.load(grid);
  }

  load(grid: Grid): void {
    this.grid = grid;
    this.saved = new Map();
    for (const [row, { scores }] of grid.raters.entries()) {
      for (const [column, score] of scores) this.saved.set(this.keyAt({ row, column }), score);
    }
    const open = new Set(grid.raters.filter(({ isSealed }) => !isSealed).map(({ id }) => id));
    const firms = new Set(grid.raters.map(({ id }) => id));
    for (const key of [...this.pending.keys(), ...this.problems.keys()]) {
      const [raterId, ratedId] = key.split(">");
      if (open.has(raterId) && firms.has(ratedId)) continue;
      this.pending.delete(key);
      this.problems.delete(key);
    }
  }

  scoreAt(position: Position): Score {
    const key = this.keyAt(position);
    const edit = this.pending.get(key);
    return edit ? edit.score : (this.saved.get(key) ?? null);
  }

  textAt(position: Position): string {
    const problem = this.problems.get(this.keyAt(position));
    return problem?.kind === "invalid" ? problem.text : String(this.scoreAt(position) ?? "");
  }

  hasProblem(position: Position): boolean {
    return this.problems.has(this.keyAt(position));
  }

  /** Text that is no score leaves the cell with `fallback`, so a slip erases nothing. */
  type(cell: TypedCell, fallback: Score = this.scoreAt(cell)): void {
    const { raters } = this.grid;
    if (raters[cell.row].isSealed) return;
    const key = this.keyAt(cell);
    const parsed = parseScore(cell.text, "point");
    this.problems.delete(key);
    if (parsed.kind === "invalid") {
      this.problems.set(key, { kind: "invalid", text: cell.text, message: parsed.message });
    }
    const score =
      parsed.kind === "score" ? parsed.score : parsed.kind === "blank" ? null : fallback;
    if (score === this.scoreAt(cell)) return;
    const was = this.pending.has(key) ? this.pending.get(key)!.was : this.scoreAt(cell);
    this.pending.set(key, {
      raterId: raters[cell.row].id,
      ratedId: raters[cell.column].id,
      score,
      was,
    });
  }

  unsavedEdits(): CellEdit[] {
    return [...this.pending.values()];
  }

  /** Takes in the server's answer to `sent`. The user may have typed on meanwhile. */
  settle(sent: CellEdit[], conflicts: GridCell[]): void {
    const theirs = new Map(conflicts.map((cell) => [keyOf(cell), cell.score]));
    for (const edit of sent) {
      const key = keyOf(edit);
      const latest = this.pending.get(key) ?? edit;
      const isConflict = theirs.has(key);
      this.saved.set(key, isConflict ? theirs.get(key)! : edit.score);
      if (isConflict || latest === edit) this.pending.delete(key);
      else latest.was = edit.score;
      if (!isConflict) continue;
      const message = `This was changed elsewhere to ${theirs.get(key) ?? "blank"}, while you typed ${latest.score ?? "blank"}.`;
      this.problems.set(key, { kind: "conflict", text: String(latest.score ?? ""), message });
    }
  }

  listProblems(): CellProblem[] {
    const indexOf = new Map(this.grid.raters.map(({ id }, index) => [id, index]));
    return [...this.problems].map(([key, problem]) => {
      const [row, column] = key.split(">").map((id) => indexOf.get(id)!);
      return { ...problem, row, column };
    });
  }

  private keyAt({ row, column }: Position): string {
    return keyOf({ raterId: this.grid.raters[row].id, ratedId: this.grid.raters[column].id });
  }
}

function keyOf({ raterId, ratedId }: Omit<GridCell, "score">): string {
  return `${raterId}>${ratedId}`;
}
