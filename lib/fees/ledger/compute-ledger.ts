import { InputError } from "@/lib/errors";
import { divideCents, formatDollars } from "../money";
import { nameKey } from "../names";
import { divisibleCents } from "./divisible-cents";
import { type FirmTerms, type FormulaShares, type Ledger, type LedgerTerms, sumOf } from "./ledger";

const LAST_IN_A_TIE = "\uffff";

interface Claim {
  /** Null stands for the part that goes to nobody. */
  name: string | null;
  share: number;
}

/** Turns shares into cents. Fixed and adjusted awards come first, and the rest rebalance. */
export function computeLedger(terms: LedgerTerms, formula: FormulaShares): Ledger {
  const divisible = divisibleCents(terms);
  const claims: Claim[] = [...formula.firms];
  if (formula.unallocated) claims.push({ name: null, share: formula.unallocated.share });
  checkRoster(terms.firms, formula);

  const inFormula = new Set(formula.firms.map(({ name }) => name));
  const outside = terms.firms.filter(({ name }) => !inFormula.has(name));
  const formulaCents = remainder(divisible, sumOf(outside, fixedAward));
  const byFormula = divideAmong(claims, formulaCents);

  const decided = new Map<string | null, number>();
  for (const firm of terms.firms) {
    if (firm.adjustment) decided.set(firm.name, decidedAward(firm, byFormula.get(firm.name)));
  }
  const rest = remainder(divisible, sumOf([...decided.values()], Number));
  const rebalanced = divideAmong(
    claims.filter(({ name }) => !decided.has(name)),
    rest,
  );

  const lines = terms.firms.map(({ name, expensesCents, capitalCents, paidCents }) => {
    const awardCents = decided.get(name) ?? rebalanced.get(name)!;
    return {
      name,
      formulaCents: byFormula.get(name) ?? null,
      awardCents,
      expensesCents,
      capitalCents,
      paidCents,
      balanceCents: awardCents + expensesCents + capitalCents - paidCents,
      overpaidCents: Math.max(0, paidCents - awardCents),
    };
  });
  const unallocatedCents = rebalanced.get(null) ?? 0;
  return { divisibleCents: divisible, formulaCents, unallocatedCents, lines };
}

function checkRoster(firms: FirmTerms[], formula: FormulaShares): void {
  const names = new Set(firms.map(({ name }) => name));
  const stranger = formula.firms.find(({ name }) => !names.has(name));
  if (stranger) {
    throw new InputError("not-in-ledger", `${stranger.name} has a share but is not in the ledger.`);
  }
}

function fixedAward({ name, adjustment }: FirmTerms): number {
  if (adjustment?.kind === "fixed") return adjustment.cents;
  throw new InputError("needs-fixed-award", `${name} is outside the formula, so fix its award.`);
}

function decidedAward({ name, adjustment }: FirmTerms, formulaCents: number = 0): number {
  const { kind, cents, reason } = adjustment!;
  if (reason.trim() === "") {
    throw new InputError("needs-reason", `Give a written reason for the award to ${name}.`);
  }
  const award = kind === "fixed" ? cents : formulaCents + cents;
  if (award >= 0) return award;
  throw new InputError(
    "negative-award",
    `The formula gives ${name} ${formatDollars(formulaCents)}, so its award cannot be lowered ` +
      `by ${formatDollars(-cents)}.`,
  );
}

function remainder(divisible: number, decidedCents: number): number {
  if (decidedCents <= divisible) return divisible - decidedCents;
  throw new InputError(
    "awards-exceed-fund",
    `The fixed and adjusted awards come to ${formatDollars(decidedCents)}, but there is only ` +
      `${formatDollars(divisible)} to divide.`,
  );
}

function divideAmong(claims: Claim[], totalCents: number): Map<string | null, number> {
  if (totalCents === 0) return new Map(claims.map(({ name }) => [name, 0]));
  if (!claims.some(({ share }) => share > 0)) {
    throw new InputError(
      "nobody-to-rebalance",
      `The fixed and adjusted awards leave ${formatDollars(totalCents)} over, and no other firm ` +
        "has a share to take it. Raise an award or the reserve.",
    );
  }
  const cents = divideCents(
    totalCents,
    claims.map(({ share }) => share),
    claims.map(({ name }) => (name === null ? LAST_IN_A_TIE : nameKey(name))),
  );
  return new Map(claims.map(({ name }, index) => [name, cents[index]]));
}
