import { InputError } from "@/lib/errors";
import { formatDollars } from "../money";
import { type LedgerTerms, sumOf } from "./ledger";

export function deductedCents({ reserveCents, firms }: LedgerTerms): number {
  return reserveCents + sumOf(firms, (firm) => firm.expensesCents + firm.capitalCents);
}

/** What is left for awards once expenses, capital and the reserve are taken from the fund. */
export function divisibleCents(terms: LedgerTerms): number {
  const { grossCents } = terms;
  const taken = deductedCents(terms);
  if (taken < grossCents) return grossCents - taken;
  throw new InputError(
    "fund-exhausted",
    `Expenses, capital contributions and the reserve come to ${formatDollars(taken)}, which ` +
      `leaves nothing of the fund of ${formatDollars(grossCents)} to divide.`,
  );
}
