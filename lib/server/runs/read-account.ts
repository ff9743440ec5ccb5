import type { Allocation } from "@/lib/fees/allocation";
import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import { explainedAllocation, type ListedRun, runAsItStands } from "./allocation-runs";
import { comparisonRun, type ComparisonRun } from "./comparison-runs";

export type ExplainedAllocation = Allocation & Required<Pick<Allocation, "ratings" | "ballots">>;

/** The latest finished allocation, with its account of each rating and ballot. */
export interface Account {
  run: ListedRun;
  allocation: ExplainedAllocation;
  /** False when the ballots or the rules have changed since. */
  isCurrent: boolean;
  readComparison(): Promise<ComparisonRun | null>;
}

export async function readAccount({
  matter,
}: MatterGrant<"results.view">): Promise<Account | null> {
  const db = database();
  const shown = await runAsItStands(db, matter.id);
  if (!shown) return null;
  const { run, isCurrent } = shown;
  const { ratings = [], ballots = [] } = await explainedAllocation(db, run.id);
  return {
    run,
    allocation: { ...run.allocation, ratings, ballots },
    isCurrent,
    readComparison: () => comparisonRun(db, run),
  };
}
