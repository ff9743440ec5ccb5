import { agreementLogOdds } from "@/lib/citations/ideology";
import { sidesTaken, type Votes } from "@/lib/citations/read-votes";
import { logistic } from "@/lib/numerics/logistic";
import type { TermMap } from "./term-map";
import type { Chances, Term } from "./terms";

/**
 * Step 3 of section 3.2.2. The paper's two products underflow, but the logarithm of their ratio is
 * a sum: the log odds of siding alike with each past case, signed by the justice's side in it.
 */
export function paperForecast({ sittings }: Term, map: TermMap, votes: Votes): Chances {
  const { intercept, positions } = map.fixed.ideology!;
  const pastSides = new Map<string, { ideology: number; side: number }[]>();
  map.cases.forEach(({ caseId = "" }, node) => {
    for (const [justice, isInMajority] of sidesTaken(votes.get(caseId))) {
      if (!pastSides.has(justice)) pastSides.set(justice, []);
      pastSides.get(justice)!.push({ ideology: positions[node], side: isInMajority ? 1 : -1 });
    }
  });

  return sittings.map(({ subject, justices }) => {
    const own = map.placements.get(subject)?.ideology ?? 0;
    return justices.map((justice) => {
      const logOddsToAffirm = (pastSides.get(justice) ?? []).reduce(
        (sum, { ideology, side }) => sum + side * agreementLogOdds(intercept, own, ideology),
        0,
      );
      return logistic(-logOddsToAffirm);
    });
  });
}
