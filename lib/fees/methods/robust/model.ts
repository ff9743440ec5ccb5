import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import type { PreparedBallot, PreparedRatings } from "../../prepared-ratings";
import { tabulateRatings, type RatingTable } from "./rating-table";
import { fitPilot } from "./pilot-fit";
import { COMMON_NOISE, EXTREME, WIDEST_LOG_RATIO, ZERO_VARIANCE } from "./priors";
import { listSchemes, type Scheme } from "./schemes/list-schemes";

/** The ratings, and what is settled about each before any fit. */
export interface Observations extends RatingTable {
  /** For each ballot, its rater's index among the firms, or -1. */
  raterFirms: Int32Array;
  ballotWeights: Float64Array;
  /** 1 on the ballot of a neutral to whom the court gave extra weight: it is never discounted. */
  isTrusted: Uint8Array;
  zeroVariances: Float64Array;
  /** How many times likelier than usual each rating is to be wild. */
  extremities: Float64Array;
}

/** All that a chain needs. It survives a structured clone. */
export interface RobustModel extends Observations {
  schemes: Scheme[];
  /** The inverse-gamma prior of the common noise variance has half this for its scale. */
  noisePriorSquares: number;
  startingVariance: number;
}

export function buildModel(ratings: PreparedRatings): RobustModel {
  const observations = observe(ratings);
  const pilot = fitPilot(observations);
  // Ballots that agree almost exactly are believed. Otherwise a floor keeps tied scores on a coarse
  // scale from passing for exact agreement.
  const { usual, least, degrees, floorFraction } = COMMON_NOISE;
  const noise = Math.max(least, Math.min(usual, 4 * pilot.plainNoise));
  const floor = floorFraction * noise;
  return {
    ...observations,
    schemes: listSchemes(observations, pilot),
    noisePriorSquares: degrees * noise * noise + pilot.spareRatings * floor * floor,
    startingVariance: pilot.plainNoise * pilot.plainNoise,
  };
}

function observe(ratings: PreparedRatings): Observations {
  const { ballots } = ratings;
  const table = tabulateRatings(ratings);
  const floors = ballots.map(({ scores }) => Math.log(Math.max(...scores)) - WIDEST_LOG_RATIO);
  return {
    ...table,
    logScores: table.logScores.map((value, at) => Math.max(value, floors[table.ballotOf[at]])),
    raterFirms: Int32Array.from(ballots, ({ raterFirm }) => raterFirm),
    ballotWeights: Float64Array.from(ballots, ({ weight }) => weight),
    isTrusted: Uint8Array.from(
      ballots.flatMap(({ rated, raterFirm, weight }) =>
        rated.map(() => Number(raterFirm < 0 && weight > 1)),
      ),
    ),
    zeroVariances: Float64Array.from(
      ballots.flatMap(({ wasZero }) => wasZero.map((zero) => (zero ? ZERO_VARIANCE : 0))),
    ),
    extremities: Float64Array.from(ballots.flatMap(extremitiesOf)),
  };
}

function extremitiesOf({ scores, wasZero }: PreparedBallot): number[] {
  const logScores = Float64Array.from(
    scores.filter((_, at) => !wasZero[at]),
    Math.log,
  );
  const median = sortedQuantile(logScores.sort(), 0.5);
  return scores.map((score, at) => {
    const ratio = wasZero[at] ? 1 : Math.exp(Math.abs(Math.log(score) - median));
    return Math.min(EXTREME.most, Math.max(1, ratio / EXTREME.ratio));
  });
}
