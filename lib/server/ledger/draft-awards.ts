import { isInputError } from "@/lib/errors";
import { computeLedger } from "@/lib/fees/ledger/compute-ledger";
import type { Ledger, LedgerTerms } from "@/lib/fees/ledger/ledger";
import type { Database } from "../database/client";
import { type AllocationRun, currentAllocationRun } from "../runs/allocation-runs";

/** The awards that would be proposed now. With neither `awards` nor `fault`, no run is current. */
export type DraftAwards =
  | { run: AllocationRun; awards: Ledger; fault?: undefined }
  | { awards?: undefined; fault?: string };

export async function draftAwards(
  db: Database,
  matterId: string,
  terms: LedgerTerms,
): Promise<DraftAwards> {
  const run = await currentAllocationRun(db, matterId);
  if (!run) return {};
  try {
    return { run, awards: computeLedger(terms, run.allocation) };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { fault: error.message };
  }
}
