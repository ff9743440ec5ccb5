import { deductedCents } from "@/lib/fees/ledger/divisible-cents";
import type { Database } from "../database/client";
import { workingLedger } from "./working-ledger";

/** What a run needs from the ledger. */
export async function formulaTerms(
  db: Database,
  matterId: string,
): Promise<{ divisibleCents: number; fixedFirmIds: string[] }> {
  const { ledger, firmIds } = await workingLedger(db, matterId);
  return {
    // A fund lowered below its deductions blocks the proposal, and needn't stop a run.
    divisibleCents: Math.max(0, ledger.grossCents - deductedCents(ledger)),
    fixedFirmIds: firmIds.filter((_, index) => ledger.firms[index].adjustment?.kind === "fixed"),
  };
}
