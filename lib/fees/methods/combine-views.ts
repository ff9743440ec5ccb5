import { InputError } from "@/lib/errors";
import { listNames } from "../list-names";

/**
 * De Clippel, Moulin and Tideman's formula. `views[i][j]` is firm i's share as judged without the
 * ballots of i and j. No term of a firm's share depends on its own ballot, and the shares add to one.
 */
export function combineViews(firms: string[], views: Float64Array[]): number[] {
  const shares = views.map((own, firm) => {
    const balance = own.reduce((sum, view, other) => sum + (view - views[other][firm]), 0);
    return (1 + balance) / firms.length;
  });
  const negative = firms.filter((_, firm) => shares[firm] < 0);
  if (negative.length > 0) {
    throw new InputError(
      "negative-share",
      `This method would give ${listNames(negative)} less than nothing. It makes the shares add ` +
        "up by adjusting each by a small amount, and here the ballots are so few, or disagree so " +
        "much, that the adjustment is larger than the share. Collect more ratings, or use the " +
        "robust method.",
    );
  }
  return shares;
}
