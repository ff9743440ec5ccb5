import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import type { PreparedBallot, PreparedRatings } from "../../prepared-ratings";
import { FitCovariance, NormalEquations } from "./normal-equations";
import { EXTREME, ZERO_VARIANCE } from "./priors";
import { tabulateRatings, type RatingTable } from "./rating-table";

/** A rating on a loop of L ratings keeps at least 1/L of its variance in its residual. */
const LEAST_RESIDUAL_PART = 1e-4;

/** The ratings, and what is settled about each before any fit. */
export interface Observations extends RatingTable {
  /** For each ballot, its rater's index among the firms, or -1. */
  raterFirms: Int32Array;
  ballotWeights: Float64Array;
  /** 0 where a rating is the only link between two groups of firms, so nothing can contradict it. */
  isChecked: Uint8Array;
  /** 0 for those, and on the ballot of a neutral with extra weight: they are always taken as honest. */
  isGraded: Uint8Array;
  /** Above 0 for a zero that stands for "next to nothing". */
  zeroVariances: Float64Array;
  /** The range of log scores that a rating stands for, which has no width unless it is rounded. */
  lows: Float64Array;
  highs: Float64Array;
  /** 1 where a rounded score says only "less than this". */
  isBound: Uint8Array;
  /** How many times likelier than usual each rating is to be wild. */
  extremities: Float64Array;
}

export function observe(ratings: PreparedRatings): Observations {
  const { ballots } = ratings;
  const table = tabulateRatings(ratings);
  const isChecked = findChecked(table);
  return {
    ...table,
    raterFirms: Int32Array.from(ballots, ({ raterFirm }) => raterFirm),
    ballotWeights: Float64Array.from(ballots, ({ weight }) => weight),
    isChecked,
    isGraded: isChecked.map((checked, rating) => {
      const { raterFirm, weight } = ballots[table.ballotOf[rating]];
      return raterFirm < 0 && weight > 1 ? 0 : checked;
    }),
    zeroVariances: Float64Array.from(
      ballots.flatMap(({ wasZero }) => wasZero.map((zero) => (zero ? ZERO_VARIANCE : 0))),
    ),
    lows: table.logScores.slice(),
    highs: table.logScores.slice(),
    isBound: new Uint8Array(isChecked.length),
    extremities: Float64Array.from(ballots.flatMap(extremitiesOf)),
  };
}

/** Plain least squares fits an unchecked rating exactly, whatever its score. */
function findChecked(table: RatingTable): Uint8Array {
  const ones = table.logScores.map(() => 1);
  const equations = new NormalEquations(table);
  equations.solve(table.logScores, ones);
  const covariance = new FitCovariance(equations).update(ones);
  return Uint8Array.from(ones, (_, rating) =>
    Number(1 - covariance.between(rating, rating) > LEAST_RESIDUAL_PART),
  );
}

export function extremitiesOf({
  scores,
  wasZero,
}: Pick<PreparedBallot, "scores" | "wasZero">): number[] {
  const positive = scores.filter((_, at) => !wasZero[at]);
  const median = sortedQuantile(Float64Array.from(positive, Math.log).sort(), 0.5);
  return scores.map((score) => {
    const ratio = Math.exp(Math.abs(Math.log(score) - median));
    return Math.min(EXTREME.most, Math.max(1, ratio / EXTREME.ratio));
  });
}
