import { mean, sum } from "@/lib/numerics/vectors";
import type { PreparedRatings } from "../prepared-ratings";
import { LogRatioSystem, toLogBallots } from "./log-ratio-system";

const SOLVES_TO_FULL_PRECISION = 4;

/** Shares by plain least squares on the log ratios, in the order of `ratings.firms`. */
export function fitLogRatios(ratings: PreparedRatings): number[] {
  const ballots = toLogBallots(ratings);
  const logShares = new Float64Array(ratings.firms.length);
  const system = new LogRatioSystem(ratings.firms.length);
  for (let solve = 0; solve < SOLVES_TO_FULL_PRECISION; solve++) system.improve(ballots, logShares);
  // Samplers start from these shares, so even their last bits belong to those methods' versions.
  const centre = mean(logShares);
  const sizes = Array.from(logShares, (logShare) => Math.exp(logShare - centre));
  const whole = sum(sizes);
  return sizes.map((size) => size / whole);
}
