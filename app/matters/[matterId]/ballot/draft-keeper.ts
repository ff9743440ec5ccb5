import type { DraftRating } from "@/lib/server/ballots/save-draft";
import type { Submission } from "@/lib/server/ballots/submit-ballot";
import type { ActionResult } from "@/lib/ui/action-result";
import { callAction } from "@/lib/ui/use-action";
import { saveDraftAction, submitBallotAction } from "./actions";

const SAVE_AFTER_MILLISECONDS = 1500;
const RETRY_AFTER_MILLISECONDS = 5000;

export type DraftState =
  { kind: "untouched" | "saving" | "saved" } | { kind: "failed"; message: string };

/** Saves the draft after each pause. Requests take turns, since each needs the last one's version. */
export class DraftKeeper {
  private requests: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private latest?: DraftRating[];

  constructor(
    private readonly matterId: string,
    private version: number,
    private readonly report: (state: DraftState) => void,
  ) {}

  keep(ratings: DraftRating[]): void {
    this.latest = ratings;
    this.report({ kind: "saving" });
    this.saveAfter(SAVE_AFTER_MILLISECONDS);
  }

  submit(input: object): Promise<ActionResult<Submission>> {
    return this.inTurn(async () => {
      const submitted = this.latest;
      const result = await callAction(submitBallotAction, { ...input, matterId: this.matterId });
      if (result.ok) this.stored(submitted, result.value.draftVersion, "untouched");
      return result;
    });
  }

  private saveAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.inTurn(() => this.save()), delay);
  }

  private async save(): Promise<void> {
    const { matterId, version, latest: ratings } = this;
    if (!ratings) return;
    const result = await callAction(saveDraftAction, { matterId, version, ratings });
    if (result.ok) return this.stored(ratings, result.value, "saved");
    this.report({ kind: "failed", message: result.message });
    if (result.code === "unreachable" || result.code === "fault")
      this.saveAfter(RETRY_AFTER_MILLISECONDS);
  }

  private stored(
    ratings: DraftRating[] | undefined,
    version: number,
    kind: "saved" | "untouched",
  ): void {
    this.version = version;
    if (this.latest !== ratings) return;
    this.latest = undefined;
    this.report({ kind });
  }

  private inTurn<Value>(request: () => Promise<Value>): Promise<Value> {
    const answer = this.requests.then(request);
    this.requests = answer;
    return answer;
  }
}
