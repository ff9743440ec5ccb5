import type { Allocation } from "@/lib/fees/allocation";
import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import {
  allocationRun,
  currentAllocationRun,
  explainedRun,
  type ListedRun,
} from "./allocation-runs";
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
  const run = await allocationRun(db, matter.id);
  if (!run) return null;
  const [{ allocation }, current] = await Promise.all([
    explainedRun(db, run.id),
    currentAllocationRun(db, matter.id),
  ]);
  return {
    run,
    allocation: { ratings: [], ballots: [], ...allocation },
    isCurrent: current?.id === run.id,
    readComparison: () => comparisonRun(db, run),
  };
}
