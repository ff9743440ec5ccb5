import { linkGroups } from "../../coverage/link-groups";
import type { LogBallot } from "../../least-squares/log-ratio-system";
import { sum } from "@/lib/numerics/vectors";

/**
 * For each group of firms that the ballots link, one ballot that stands in for them all. It gives
 * each firm its fitted share, with the weight that its ratings have together.
 */
export function condenseBallots(ballots: LogBallot[], logShares: Float64Array): LogBallot[] {
  const totals = new Float64Array(logShares.length);
  for (const { rated, weights } of ballots) {
    const whole = sum(weights);
    for (let at = 0; at < rated.length; at++)
      totals[rated[at]] += weights[at] * (1 - weights[at] / whole);
  }
  return linkGroups(
    logShares.length,
    ballots.map(({ rated }) => rated),
  )
    .filter(({ length }) => length > 1)
    .map((group) => ({
      raterFirm: -1,
      weight: 1,
      rated: Int32Array.from(group),
      logScores: Float64Array.from(group, (firm) => logShares[firm]),
      weights: Float64Array.from(group, (firm) => totals[firm]),
    }));
}
