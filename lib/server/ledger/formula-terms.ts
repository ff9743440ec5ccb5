import { deductedCents } from "@/lib/fees/ledger/divisible-cents";
import type { Database } from "../database/client";
import { workingLedger } from "./working-ledger";

/** What a run needs from the ledger. */
export async function formulaTerms(
  db: Database,
  matterId: string,
): Promise<{ divisibleCents: number; fixedCents: Map<string, number> }> {
  const { ledger, firmIds } = await workingLedger(db, matterId);
  return {
    // A fund lowered below its deductions blocks the proposal, and needn't stop a run.
    divisibleCents: Math.max(0, ledger.grossCents - deductedCents(ledger)),
    fixedCents: new Map(
      ledger.firms.flatMap(({ adjustment }, index) =>
        adjustment?.kind === "fixed" ? [[firmIds[index], adjustment.cents]] : [],
      ),
    ),
  };
}
