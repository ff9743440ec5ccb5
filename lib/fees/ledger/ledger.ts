/** What the fund owes a firm besides its award, and what it has already paid the firm. */
export interface FirmTerms {
  name: string;
  expensesCents: number;
  capitalCents: number;
  paidCents: number;
  adjustment?: Adjustment;
}

export interface Adjustment {
  kind: "fixed" | "adjusted";
  /** A fixed award, or what is added to the formula's figure. Only the latter may be negative. */
  cents: number;
  reason: string;
}

/** All that the special master decides about money. */
export interface LedgerTerms {
  /** The whole fund, counting what has already been paid from it. */
  grossCents: number;
  reserveCents: number;
  firms: FirmTerms[];
}

/** The formula's shares. A firm that it leaves out needs a fixed award. */
export interface FormulaShares {
  firms: { name: string; share: number }[];
  unallocated?: { share: number };
}

export interface LedgerLine {
  name: string;
  /** Null for a firm outside the formula. */
  formulaCents: number | null;
  awardCents: number;
  expensesCents: number;
  capitalCents: number;
  paidCents: number;
  /** Award, expenses and capital, less earlier payments. Below zero, the firm owes the fund. */
  balanceCents: number;
  /** What it has been paid beyond its award. */
  overpaidCents: number;
}

export interface Ledger {
  /** The fund less expenses, capital and the reserve. The awards come from this. */
  divisibleCents: number;
  /** What the formula divides: `divisibleCents` less the awards of firms outside it. */
  formulaCents: number;
  /** What the three-firm de Clippel rule gives to nobody. */
  unallocatedCents: number;
  lines: LedgerLine[];
}

export function sumOf<Item>(items: Item[], cents: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + cents(item), 0);
}
