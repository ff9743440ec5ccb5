import { dot } from "@/lib/numerics/vectors";
import type { LogBallot } from "../../least-squares/log-ratio-system";
import { measureErrors } from "./reweigh";

/** How many standard errors of the balancing terms a share is kept above zero. */
const STANDARD_ERRORS = 3;
/** The margin pays no firm more than this part of the fund. */
const MOST_PAID = 0.005;

/**
 * How much of the fund must be left over for a firm, in the fits without its ballot, so that the
 * terms which make the shares add up are unlikely to take it below zero. Nil where ballots agree.
 */
export function safetyMargin(
  ballots: LogBallot[],
  logShares: Float64Array,
  shares: number[],
): number {
  const { squares, spareRatios } = measureErrors(ballots, logShares);
  const raters = new Float64Array(shares.length);
  for (const { rated, weight } of ballots) for (const firm of rated) raters[firm] += weight;
  const perRater = raters.map((count, firm) => shares[firm] / Math.max(count, 1));
  const variance =
    (squares / Math.max(spareRatios, 1)) * dot(shares, shares) * dot(perRater, perRater);
  return Math.min(STANDARD_ERRORS * Math.sqrt(variance), MOST_PAID * shares.length);
}
