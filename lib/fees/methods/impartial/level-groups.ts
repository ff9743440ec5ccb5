import { mean } from "@/lib/numerics/vectors";
import { labelGroups, linkGroups } from "../../coverage/link-groups";
import type { LogBallot } from "../../least-squares/log-ratio-system";

/**
 * Places each group of firms that the ballots leave unlinked, and returns whether there was none.
 * Firms with so few raters tend to be small, so a group of m is set level with the m smallest firms
 * of the largest group.
 */
export function levelGroups(ballots: LogBallot[], logShares: Float64Array): boolean {
  const lists = ballots.map(({ rated }) => rated);
  if (labelGroups(logShares.length, lists).every((label) => label === 0)) return true;
  const [largest, ...others] = linkGroups(logShares.length, lists);
  const levelsOf = (group: number[]): Float64Array =>
    Float64Array.from(group, (firm) => logShares[firm]);
  const rising = levelsOf(largest).sort();
  for (const group of others) {
    const step = mean(rising.subarray(0, group.length)) - mean(levelsOf(group));
    for (const firm of group) logShares[firm] += step;
  }
  return false;
}
