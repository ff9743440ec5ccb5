import { InputError } from "@/lib/errors";
import type { Database } from "../database/client";
import { workingLedger } from "./working-ledger";

/** A firm that leaves the roster takes its line with it, and what it was paid would be paid twice. */
export async function refuseIfOnLedger(
  db: Database,
  matterId: string,
  firmId: string,
): Promise<void> {
  const { ledger, firmIds } = await workingLedger(db, matterId);
  const line = ledger.firms[firmIds.indexOf(firmId)];
  if (!line || line.expensesCents + line.capitalCents + line.paidCents === 0) return;
  throw new InputError(
    "on-ledger",
    `The ledger holds expenses, capital or payments for ${line.name}. Leave it on the roster, and fix its award at $0.`,
  );
}
