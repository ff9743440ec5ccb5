import { InputError } from "@/lib/errors";

/** One trillion dollars. Whole cents are exact in a float64 up to ninety times that. */
export const MOST_CENTS = 1e14;

/**
 * Divides whole cents in proportion to the weights, by largest remainder, in exact arithmetic.
 * Equal remainders go first to the larger weight, then to the lower of `tieKeys`; with keys
 * (such as each name's `nameKey`) the order of the claims changes no cent.
 */
export function divideCents(totalCents: number, weights: number[], tieKeys?: string[]): number[] {
  if (!Number.isSafeInteger(totalCents) || totalCents < 0) {
    throw new RangeError(`Cannot divide ${totalCents} cents.`);
  }
  const largest = Math.max(...weights);
  if (!(largest > 0 && largest < Infinity) || weights.some((weight) => weight < 0)) {
    throw new RangeError("Weights must be finite, none negative and not all zero.");
  }
  const claims = weights.map(toWholeUnits);
  const allClaims = claims.reduce((total, claim) => total + claim);
  const owed = claims.map((claim) => claim * BigInt(totalCents));
  const cents = owed.map((amount) => Number(amount / allClaims));
  const remainders = owed.map((amount) => amount % allClaims);

  const leftOver = cents.reduce((left, paid) => left - paid, totalCents);
  const queue = [...weights.keys()].sort(
    (a, b) =>
      compare(remainders[b], remainders[a]) ||
      weights[b] - weights[a] ||
      (tieKeys ? compare(tieKeys[a], tieKeys[b]) : 0),
  );
  for (const index of queue.slice(0, leftOver)) cents[index]++;
  return cents;
}

/** Scaling by a power of two is exact, so this loses nothing from a weight above 10^-22. */
function toWholeUnits(weight: number): bigint {
  return BigInt(Math.round(weight * Number(1n << 128n)));
}

function compare<Value extends bigint | string>(first: Value, second: Value): number {
  return first < second ? -1 : first > second ? 1 : 0;
}

const DOLLARS =
  /^(?:USD|US\$|\$)? ?(\d{1,3}(?:,\d{3})+|\d{1,3}(?: \d{3})+|\d+|(?=\.\d))(?:\.(\d*))? ?(million|billion)? ?(?:USD|dollars)?$/i;
const DECIMALS_IN_CENTS = new Map([
  ["", 2],
  ["million", 8],
  ["billion", 11],
]);

/** Whole cents from an amount as people write it: 1250000, $1,250,000.00 or $1.25 million. */
export function parseDollars(text: string): number {
  const written = text.replace(/\s+/g, " ").trim();
  const refuse = (cause: string): InputError =>
    new InputError("bad-amount", `${cause} Write an amount like $1,250,000.00.`);
  if (written === "") throw refuse("The amount is missing.");
  const match = DOLLARS.exec(written);
  if (!match) {
    const fault = /^\$? ?[-−(]/.test(written) ? "is negative" : "is not an amount in dollars";
    throw refuse(`"${written}" ${fault}.`);
  }

  const [, whole, fraction = "", multiple = ""] = match;
  const decimals = DECIMALS_IN_CENTS.get(multiple.toLowerCase())!;
  // Even "1.000" is refused: much of the world would mean a thousand by it.
  if (fraction.length > decimals) throw refuse(`"${written}" has too many decimal places.`);
  const cents = Number(whole.replace(/\D/g, "") + fraction.padEnd(decimals, "0"));
  if (cents > MOST_CENTS) {
    throw new InputError("bad-amount", `An amount can be at most ${formatDollars(MOST_CENTS)}.`);
  }
  return cents;
}

/** "$1,250,000.00", or "-$12.50". */
export function formatDollars(cents: number): string {
  const rounded = Math.round(Math.abs(cents));
  const digits = String(rounded).padStart(3, "0");
  const dollars = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, ",");
  return `${cents < 0 && rounded > 0 ? "-" : ""}$${dollars}.${digits.slice(-2)}`;
}

/** A fraction as a percentage: 0.12345 gives "12.35%". */
export function formatPercent(fraction: number, decimals: number = 2): string {
  const size = (Math.abs(fraction) * 100).toFixed(decimals);
  return `${fraction < 0 && Number(size) > 0 ? "-" : ""}${size}%`;
}
