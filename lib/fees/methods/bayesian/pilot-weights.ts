import { sum } from "@/lib/numerics/vectors";
import { fitLogRatios } from "../../least-squares/fit-log-ratios";
import type { PreparedBallot, PreparedRatings } from "../../prepared-ratings";
import { LEAST_NOISE, MOST_NOISE_WEIGHT } from "./priors";
import { UNEQUAL_RATERS } from "./rater-noise";

const ROUNDS = 20;

/**
 * The ballots with roughly the weights that the collusion-resistant model will give them. This
 * only tells the sampler where to look: the posterior does not depend on it.
 */
export function withPilotWeights(ratings: PreparedRatings): PreparedRatings {
  const ratioCount = ratings.ballots.reduce(
    (sum, { weight, rated }) => sum + Math.min(weight, MOST_NOISE_WEIGHT) * (rated.length - 1),
    0,
  );
  let pilot = ratings;
  for (let round = 0; round < ROUNDS; round++) {
    const shares = fitLogRatios(pilot);
    const squares = pilot.ballots.map((ballot) => squaredErrors(ballot, shares));
    const weightedSquares = pilot.ballots.reduce(
      (sum, { weight }, at) => sum + weight * squares[at],
      0,
    );
    const variance = weightedSquares / ratioCount + LEAST_NOISE * LEAST_NOISE;
    const ballots = ratings.ballots.map((ballot, at) => ({
      ...ballot,
      weight:
        ballot.weight * UNEQUAL_RATERS.precision(squares[at] / variance, ballot.rated.length - 1),
    }));
    pilot = { ...ratings, ballots };
  }
  return pilot;
}

function squaredErrors({ rated, scores }: PreparedBallot, shares: number[]): number {
  const gaps = rated.map((firm, at) => Math.log(scores[at] / shares[firm]));
  const scale = sum(gaps) / gaps.length;
  return gaps.reduce((sum, gap) => sum + (gap - scale) * (gap - scale), 0);
}
