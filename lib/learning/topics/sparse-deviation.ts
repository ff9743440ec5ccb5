const MOST_STEPS = 30;
const TOLERANCE = 1e-3;
/** Keeps the first guess finite for a word that was never seen. */
const LEAST_COUNT = 1e-3;
/** Keeps an expected count above zero. */
export const LEAST_EXPECTED = 1e-9;

/**
 * The mode, away from zero, of one word's deviation under the normal-Jeffreys prior, or zero if it
 * has none. EM gives the prior a precision of 1 / deviation², so the paper's gradient (section 4.1)
 * is `observed - expected * exp(deviation) - dispersion / deviation`. In logarithms that is convex
 * on the side of the evidence, so Newton's steps from the unpenalised estimate never pass the root.
 *
 * `expected` is the count without this deviation. `dispersion` is the variance of the word's count
 * over that of a Poisson count, by which its evidence is divided.
 */
export function sparseDeviation(observed: number, expected: number, dispersion: number): number {
  const excess = observed - expected;
  // Bounds on deviation * (observed - expected * exp(deviation)), which must reach the dispersion.
  if (excess * excess <= 4 * dispersion * Math.min(observed, expected)) return 0;
  if (excess < 0 && expected <= Math.E * dispersion) return 0;

  let deviation = Math.log(Math.max(observed, LEAST_COUNT) / expected);
  for (let step = 0; step < MOST_STEPS; step++) {
    const fitted = observed - dispersion / deviation;
    const slope = 1 - dispersion / (deviation * deviation * fitted);
    if (fitted <= 0 || slope <= 0) return 0;
    const change = (deviation - Math.log(fitted / expected)) / slope;
    deviation -= change;
    if (deviation * excess <= 0) return 0;
    if (Math.abs(change) < TOLERANCE) break;
  }
  return deviation;
}
