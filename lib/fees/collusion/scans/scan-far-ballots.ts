import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import { errorDensity, logSumExp, ratesFromCounts } from "../model/error-mixture";
import type { HonestFit } from "../model/honest-fit";
import type { Pattern } from "./pattern";

const LOG_FAR_BALLOT_CHANCE = Math.log(0.04);
const SHORTEST_BALLOT = 4;
/** A rater's noise as a multiple of the typical rater's. Honest raters differ too, but less. */
const HONEST_NOISE = [
  { times: 0.65, chance: 0.25 },
  { times: 1, chance: 0.45 },
  { times: 1.45, chance: 0.24 },
  { times: 2.1, chance: 0.055 },
  { times: 3, chance: 0.005 },
];
/** Or the ballot is merely flatter or steeper than most, by so many of the matter's standard deviations. */
const HONEST_STRETCHES = [
  { spreads: -2, chance: 0.15 },
  { spreads: 0, chance: 0.65 },
  { spreads: 2, chance: 0.15 },
  { spreads: 4, chance: 0.05 },
];
const FAR_NOISE = [4, 5.5, 8, 12].map((times) => ({ times, chance: 0.25 }));

/** The ballot whose ratings, taken together, lie farthest from what all others said. */
export function scanFarBallots(fit: HonestFit): Pattern[] {
  const { cellsOfBallot, ballotCount } = fit.layout;
  const logPrior = LOG_FAR_BALLOT_CHANCE - Math.log(ballotCount);
  let best: Pattern | undefined;
  cellsOfBallot.forEach((all, ballot) => {
    const cells = all.filter((cell) => !fit.hidden[cell]);
    if (cells.length < SHORTEST_BALLOT) return;
    let evidence = logPrior;
    for (const cell of cells) {
      const variance = fit.typicalVariance + fit.firmVariance[cell] + fit.readingVariance[cell];
      evidence += Math.min((0.25 * fit.residual[cell] * fit.residual[cell]) / variance, 3) - 0.8;
    }
    if (best && best.evidence >= evidence) return;
    best = { kind: "far-ballot", ballots: [ballot], cells, logPrior, evidence };
  });
  return best ? [best] : [];
}

/** The log Bayes factor for a far ballot. `others` is a fit that has not seen it. */
export function farBallotEvidence(others: HonestFit, allCells: number[]): number {
  // With the ballot's own level unknown, a score that is only a bound says nothing.
  const cells = allCells.filter((cell) => !others.readings.isBound[cell]);
  if (cells.length < SHORTEST_BALLOT) return 0;
  const { standing, variance } = others.stretches;
  const stretchSpread = Math.sqrt(variance[others.layout.ballotOf[cells[0]]]);
  const over = (noises: typeof FAR_NOISE, stretch: number): number => {
    const residuals = cells.map((cell) => others.residual[cell] - stretch * standing[cell]);
    return logSumExp(
      noises.map(
        ({ times, chance }) => Math.log(chance) + logLikelihood(others, cells, residuals, times),
      ),
    );
  };
  const honest = HONEST_STRETCHES.map(
    ({ spreads, chance }) => Math.log(chance) + over(HONEST_NOISE, spreads * stretchSpread),
  );
  return over(FAR_NOISE, 0) - logSumExp(honest);
}

function logLikelihood(
  fit: HonestFit,
  cells: number[],
  residuals: number[],
  times: number,
): number {
  const noise = fit.typicalVariance * times * times;
  const rates = ratesFromCounts(fit.errorCounts);
  const chances = new Float64Array(3);
  const level = sortedQuantile(Float64Array.from(residuals).sort(), 0.5);
  let total = 0;
  let levelPrecision = 0;
  cells.forEach((cell, index) => {
    const rest = fit.firmVariance[cell] + fit.readingVariance[cell];
    total += Math.log(errorDensity(residuals[index] - level, noise, rest, rates, chances));
    levelPrecision += 1 / (noise + rest);
  });
  return total - 0.5 * Math.log(levelPrecision);
}
