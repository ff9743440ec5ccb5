import { ballotScale, type LogBallot } from "../../least-squares/log-ratio-system";

const TAIL_DEGREES = 4;
/** Two imagined errors of 20% keep the noise positive when ballots agree or are very few. */
const PRIOR_ERRORS = 2;
const PRIOR_VARIANCE = 0.04;

/** The noise variance under the weights that the ballots have now. */
export function estimateVariance(ballots: LogBallot[], logShares: Float64Array): number {
  const { squares, spareRatios } = measureErrors(ballots, logShares);
  return (squares + PRIOR_ERRORS * PRIOR_VARIANCE) / (spareRatios + PRIOR_ERRORS);
}

export function measureErrors(
  ballots: LogBallot[],
  logShares: Float64Array,
): { squares: number; spareRatios: number } {
  let squares = 0;
  let ratioCount = 0;
  for (const ballot of ballots) {
    const { rated, logScores, weights, weight } = ballot;
    const scale = ballotScale(ballot, logShares);
    for (let position = 0; position < rated.length; position++) {
      const error = logScores[position] - logShares[rated[position]] - scale;
      squares += weights[position] * error * error;
    }
    ratioCount += weight * (rated.length - 1);
  }
  return { squares, spareRatios: Math.max(0, ratioCount - (logShares.length - 1)) };
}

/** Gives each rating the weight that Student's t gives an error of its size. */
export function reweigh(ballots: LogBallot[], logShares: Float64Array, variance: number): void {
  const spread = TAIL_DEGREES * variance;
  for (const ballot of ballots) {
    const { rated, logScores, weights } = ballot;
    const scale = ballotScale(ballot, logShares);
    const height = ballot.weight * (TAIL_DEGREES + 1) * variance;
    for (let position = 0; position < rated.length; position++) {
      const error = logScores[position] - logShares[rated[position]] - scale;
      weights[position] = height / (spread + error * error);
    }
  }
}
