import { sum } from "@/lib/numerics/vectors";

const HALVINGS = 50;

/**
 * The chance of being on any list, as the root in (0, 1) of Cheng's equation 1.10, or 0 where there
 * is none. `rates` are each list's chance of having a case that some list has: for an unpublished
 * case, unless the list is the official one. With no official list (-1) this is his section 1.5.1.
 */
export function polynomialRoot(rates: Float64Array, official: number): number {
  const officialRate = official < 0 ? 0 : rates[official];
  const otherRates = sum(rates) - officialRate;
  // Zero is always a root. There is another only if the curve starts out rising from it.
  if (officialRate + (1 - officialRate) * otherRates <= 1) return 0;
  let low = 0;
  let high = 1;
  for (let halving = 0; halving < HALVINGS; halving++) {
    const seen = (low + high) / 2;
    const unpublished = 1 - officialRate * seen;
    let missed = unpublished;
    for (let list = 0; list < rates.length; list++) {
      if (list !== official) missed *= 1 - (rates[list] * seen * (1 - officialRate)) / unpublished;
    }
    if (1 - missed > seen) low = seen;
    else high = seen;
  }
  return low;
}
