import { InputError } from "@/lib/errors";
import { divideCents, formatDollars } from "../money";
import { nameKey } from "../names";
import type { LedgerLine } from "./ledger";

export interface DistributionPart {
  name: string;
  cents: number;
}

/** Divides a later payment from the reserve in proportion to the final awards. */
export function distributeReserve(
  lines: LedgerLine[],
  cents: number,
  reserveLeftCents: number,
): DistributionPart[] {
  if (cents <= 0) throw new InputError("bad-amount", "A distribution must be more than nothing.");
  if (cents > reserveLeftCents) {
    const cause = `Only ${formatDollars(reserveLeftCents)} is left in the reserve.`;
    throw new InputError("reserve-exhausted", cause);
  }
  const parts = divideCents(
    cents,
    lines.map(({ awardCents }) => awardCents),
    lines.map(({ name }) => nameKey(name)),
  );
  return lines.map(({ name }, index) => ({ name, cents: parts[index] }));
}
