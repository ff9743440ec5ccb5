import type { Protocol } from "./protocol";
import type { BallotRating } from "./receipts";

interface RatableFirm {
  id: string;
  name: string;
  isAffiliated: boolean;
}

/** Why the protocol doesn't allow a ballot, or null. The form and the server both ask here. */
export function ballotFault(
  ratings: BallotRating[],
  raterId: string,
  firms: RatableFirm[],
  rules: Pick<Protocol, "leastRatings" | "mostRatings" | "selfRatings">,
): string | null {
  const unrated = new Map(firms.map((firm) => [firm.id, firm]));
  for (const { ratedId } of ratings) {
    const firm = unrated.get(ratedId);
    if (!firm) return "The roster has changed. Reload the page.";
    if (firm.isAffiliated) return `You are affiliated with ${firm.name}, so you can't rate it.`;
    if (ratedId === raterId && !rules.selfRatings)
      return "A firm can't rate itself in this matter.";
    unrated.delete(ratedId);
  }
  const count = ratings.filter(({ ratedId }) => ratedId !== raterId).length;
  const ratable = firms.filter(({ id, isAffiliated }) => id !== raterId && !isAffiliated).length;
  const least = Math.min(rules.leastRatings, ratable);
  if (count < least) return `Rate at least ${least} firms. You have rated ${count}.`;
  if (rules.mostRatings !== null && count > rules.mostRatings) {
    return `Rate at most ${rules.mostRatings} firms. You have rated ${count}.`;
  }
  return ratings.some(({ score }) => score > 0) ? null : "Give at least one firm more than zero.";
}
