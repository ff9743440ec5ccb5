import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import { workingLedger } from "../ledger/working-ledger";
import { type ThinFirm, thinlyRatedFirms } from "../matters/thin-firms";
import {
  type AllocationRun,
  listAllocationRuns,
  type ListedRun,
  runAsItStands,
} from "./allocation-runs";

export interface Awards {
  runs: ListedRun[];
  /** The run asked for, or else the latest that finished. */
  shown: AllocationRun | null;
  /** False when the ballots or rules have changed since the run that is shown. */
  isCurrent: boolean;
  /** Whether the ledger fixes or adjusts any award. */
  isAdjusted: boolean;
  thinFirms: ThinFirm[];
}

export async function readAllocationRun(
  { matter }: MatterGrant<"results.view">,
  runId?: string,
): Promise<AllocationRun | null> {
  return (await runAsItStands(database(), matter.id, runId))?.run ?? null;
}

export async function readAwards(
  grant: MatterGrant<"results.view">,
  runId?: string,
): Promise<Awards> {
  const db = database();
  const matterId = grant.matter.id;
  // Listed first: a run that ends meanwhile is then followed to its end, not missed.
  const runs = await listAllocationRuns(grant);
  const shown = await runAsItStands(db, matterId, runId);
  const { ledger } = await workingLedger(db, matterId);
  return {
    runs,
    shown: shown?.run ?? null,
    isCurrent: shown?.isCurrent ?? false,
    isAdjusted: ledger.firms.some(({ adjustment }) => adjustment),
    thinFirms: await thinlyRatedFirms(db, matterId),
  };
}
