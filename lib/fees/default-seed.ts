import { seedFrom } from "@/lib/fingerprint";
import { nameKey } from "./names";
import { prepareRatings, type RatingsToPrepare } from "./prepare-ratings";

/**
 * A seed that follows from what the ballots say, and not from how they were written down: their
 * order, their scales and the case of the names play no part. Refuses what `prepareRatings` refuses.
 */
export function defaultSeed(input: RatingsToPrepare): number {
  const { firms, ballots } = prepareRatings(input).prepared;
  return seedFrom({
    firms: firms.map(nameKey),
    ballots: ballots.map(({ rater, weight, rated, scores }) => [
      nameKey(rater),
      weight,
      rated,
      scores,
    ]),
  });
}
