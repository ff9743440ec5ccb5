/**
 * An honest error is ordinary, wide or wild: normal, with the rater's variance times one of these.
 * How often each occurs is learned from the matter, so rough ballots raise the bar for a finding.
 */
export const ERROR_WIDTHS = [1, 5, 42];

/** What is assumed of the three rates before any rating is seen, as a count of ratings. */
export const PRIOR_ERROR_COUNTS = [36, 3.2, 0.8];

export function ratesFromCounts(counts: number[]): number[] {
  const total = counts[0] + counts[1] + counts[2];
  return counts.map((count) => count / total);
}

/**
 * The density of a residual, without the normal's constant. `otherVariance` is what rounding and
 * the uncertain prediction add. Fills `chances` with the chance of each width.
 */
export function errorDensity(
  residual: number,
  raterVariance: number,
  otherVariance: number,
  rates: number[],
  chances: Float64Array,
): number {
  let density = 0;
  for (let width = 0; width < 3; width++) {
    const precision = 1 / (raterVariance * ERROR_WIDTHS[width] + otherVariance);
    const exponent = -0.5 * residual * residual * precision;
    // Beyond the widest normal the tail falls slowly, so that no one rating is ever decisive.
    const height =
      width === 2 ? 1 / (1 - exponent + 0.5 * exponent * exponent) : Math.exp(exponent);
    chances[width] = rates[width] * Math.sqrt(precision) * height;
    density += chances[width];
  }
  for (let width = 0; width < 3; width++) chances[width] /= density;
  return density;
}

export function logSumExp(terms: number[]): number {
  const largest = Math.max(...terms);
  return largest + Math.log(terms.reduce((sum, term) => sum + Math.exp(term - largest), 0));
}
