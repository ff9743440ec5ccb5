import { factorCholesky } from "@/lib/numerics/cholesky";
import { sum } from "@/lib/numerics/vectors";
import { fitLogRatios } from "../../least-squares/fit-log-ratios";
import type { PreparedRatings } from "../../prepared-ratings";
import { MOST_NOISE_WEIGHT } from "./priors";

export interface ModelBallot {
  weight: number;
  /** The weight of the likelihood's normalising factor. */
  noiseWeight: number;
  rated: Int32Array;
  scores: Float64Array;
  logScores: Float64Array;
}

/** What a chain's thread is sent: the ballots, and a least-squares fit to measure shares from. */
export interface ModelData {
  firmCount: number;
  ballots: ModelBallot[];
  fittedLogShares: Float64Array;
  /** The Cholesky factor of the fit's precision at unit noise, plus gauge · gaugeᵀ. */
  precisionRoot: Float64Array;
  /** Pins down the shift of all log shares together, about which the ballots say nothing. */
  gauge: Float64Array;
}

/** `pilot` has the same ballots, with the weights for the least-squares fit. */
export function toModelData(ratings: PreparedRatings, pilot: PreparedRatings = ratings): ModelData {
  const firmCount = ratings.firms.length;
  const ballots = ratings.ballots.map(({ weight, rated, scores }) => ({
    weight,
    noiseWeight: Math.min(weight, MOST_NOISE_WEIGHT),
    rated: Int32Array.from(rated),
    scores: Float64Array.from(scores),
    logScores: Float64Array.from(scores, Math.log),
  }));
  const precision = new Float64Array(firmCount * firmCount);
  const ratingCounts = new Float64Array(firmCount);
  for (const { weight, rated } of pilot.ballots) {
    for (const firm of rated) {
      ratingCounts[firm] += weight;
      precision[firm * firmCount + firm] += weight;
      for (const other of rated) precision[firm * firmCount + other] -= weight / rated.length;
    }
  }
  const gaugeScale = 1 / Math.sqrt(sum(ratingCounts));
  const gauge = ratingCounts.map((count) => count * gaugeScale);
  const precisionRoot = precision.map(
    (entry, at) => entry + gauge[Math.floor(at / firmCount)] * gauge[at % firmCount],
  );
  if (!factorCholesky(precisionRoot, firmCount)) throw new Error("The ballots are not linked.");
  const fittedLogShares = Float64Array.from(fitLogRatios(pilot), Math.log);
  return { firmCount, ballots, fittedLogShares, precisionRoot, gauge };
}
