import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import { formulaTerms } from "../ledger/formula-terms";
import { type ThinFirm, thinlyRatedFirms } from "../matters/blockers";
import {
  type AllocationRun,
  allocationRun,
  currentAllocationRun,
  type ListedRun,
  listAllocationRuns,
} from "./allocation-runs";

export interface Awards {
  runs: ListedRun[];
  /** The run asked for, or else the latest that finished. */
  shown: AllocationRun | null;
  /** False when the ballots, rules or fund have changed since the run that is shown. */
  isCurrent: boolean;
  thinFirms: ThinFirm[];
}

export function readAllocationRun(
  { matter }: MatterGrant<"results.view">,
  runId?: string,
): Promise<AllocationRun | null> {
  return allocationRun(database(), matter.id, runId);
}

export async function readAwards(
  grant: MatterGrant<"results.view">,
  runId?: string,
): Promise<Awards> {
  const db = database();
  const matterId = grant.matter.id;
  // Listed first: a run that ends meanwhile is then followed to its end, not missed.
  const runs = await listAllocationRuns(grant);
  const [shown, current, { divisibleCents }, thinFirms] = await Promise.all([
    readAllocationRun(grant, runId),
    currentAllocationRun(db, matterId),
    formulaTerms(db, matterId),
    thinlyRatedFirms(db, matterId),
  ]);
  const isCurrent =
    shown?.inputHash === current?.inputHash && shown?.allocation.fundCents === divisibleCents;
  return { runs, shown, isCurrent, thinFirms };
}
