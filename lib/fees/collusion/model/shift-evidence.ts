import { ERROR_WIDTHS, errorDensity, logSumExp, ratesFromCounts } from "./error-mixture";
import type { HonestFit } from "./honest-fit";

/** How far false ratings are moved on the log scale: by about 1.7, 3.3 or 9 times. */
const SHIFTS = [
  { mean: 0.55, variance: 0.02 },
  { mean: 1.2, variance: 0.1 },
  { mean: 2.2, variance: 0.4 },
];
/** A few ratings move no money unless they are moved far, and a score can fall further than it can rise. */
const SHIFT_CHANCES = {
  manyRaised: [0.35, 0.55, 0.1],
  fewRaised: [0.1, 0.75, 0.15],
  oneRaised: [0.02, 0.18, 0.8],
  lowered: [0.1, 0.4, 0.5],
};
const FEW = 4;
/** Members of a scheme don't all shade by the same amount. */
const UNEVENNESS = 0.12;

/** One amount, itself uncertain, that is added to the first `count` ratings. */
interface Shift {
  mean: number;
  variance: number;
  count: number;
}

const NO_SHIFT: Shift = { mean: 0, variance: 0, count: 0 };

/**
 * The log Bayes factor for "these ratings were all moved one way" against "they are honest".
 * `outsiders` is a fit that has not seen them, so a group can't drag the standard it is judged by.
 */
export function shiftEvidence(outsiders: HonestFit, cells: number[], direction: 1 | -1): number {
  return schemeLikelihood(outsiders, cells, [], direction) - overNoise(outsiders, cells, NO_SHIFT);
}

/** The log likelihood that some ratings were all moved one way, and some others were not. */
export function schemeLikelihood(
  outsiders: HonestFit,
  moved: number[],
  unmoved: number[],
  direction: 1 | -1,
): number {
  const raised = moved.length > FEW ? "manyRaised" : moved.length > 1 ? "fewRaised" : "oneRaised";
  const chances = SHIFT_CHANCES[direction < 0 ? "lowered" : raised];
  const cells = [...moved, ...unmoved];
  return logSumExp(
    SHIFTS.map(
      ({ mean, variance }, index) =>
        Math.log(chances[index]) +
        overNoise(outsiders, cells, { mean: direction * mean, variance, count: moved.length }),
    ),
  );
}

/** A small matter leaves the noise itself in doubt: three-point Gauss-Hermite over its logarithm. */
function overNoise(fit: HonestFit, cells: number[], shift: Shift): number {
  const doubt = Math.exp(Math.sqrt(6 / Math.max(fit.degreesOfFreedom, 3)));
  return logSumExp([
    logLikelihood(fit, cells, shift, 1 / doubt),
    logLikelihood(fit, cells, shift, 1) + Math.log(4),
    logLikelihood(fit, cells, shift, doubt),
  ]);
}

/** Takes the ratings one at a time, as a Kalman filter does, since they share firms and ballots. */
function logLikelihood(fit: HonestFit, cells: number[], shift: Shift, noiseFactor: number): number {
  const { firmOf, ballotOf } = fit.layout;
  const size = cells.length;
  const rates = ratesFromCounts(fit.errorCounts);
  const chances = new Float64Array(3);
  const shiftAt = (row: number): number => (row < shift.count ? shift.mean : 0);
  const residuals = cells.map((cell, row) => fit.residual[cell] - shiftAt(row));
  const shared = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    const cell = cells[row];
    for (let column = row; column < size; column++) {
      const other = cells[column];
      const sameFirm = firmOf[cell] === firmOf[other] ? fit.firmVariance[cell] : 0;
      const sameBallot = ballotOf[cell] === ballotOf[other] ? fit.ballotVariance[cell] : 0;
      const sameShift = column < shift.count ? shift.variance : 0;
      shared[row * size + column] = sameShift + noiseFactor * (sameFirm + sameBallot);
    }
  }

  let total = 0;
  for (let row = 0; row < size; row++) {
    const noise = noiseFactor * fit.raterVariance[ballotOf[cells[row]]];
    const uneven = UNEVENNESS * UNEVENNESS * shiftAt(row) * shiftAt(row);
    const rest = Math.max(shared[row * size + row], 0) + fit.readingVariance[cells[row]] + uneven;
    total += Math.log(errorDensity(residuals[row], noise, rest, rates, chances));
    let gain = 0;
    for (let width = 0; width < 3; width++) {
      gain += chances[width] / (noise * ERROR_WIDTHS[width] + rest);
    }
    for (let later = row + 1; later < size; later++) {
      const pull = gain * shared[row * size + later];
      residuals[later] -= pull * residuals[row];
      for (let column = later; column < size; column++) {
        shared[later * size + column] -= pull * shared[row * size + column];
      }
    }
  }
  return total;
}
