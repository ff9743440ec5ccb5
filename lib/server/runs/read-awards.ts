import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import { type ThinFirm, thinlyRatedFirms } from "../matters/blockers";
import { allocationInput } from "../matters/matter-ballots";
import {
  type AllocationRun,
  allocationRun,
  type ListedRun,
  listAllocationRuns,
  wouldRepeat,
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
  const [shown, input, thinFirms] = await Promise.all([
    readAllocationRun(grant, runId),
    allocationInput(db, matterId),
    thinlyRatedFirms(db, matterId),
  ]);
  const isCurrent = shown !== null && wouldRepeat(shown, input);
  return { runs, shown, isCurrent, thinFirms };
}
