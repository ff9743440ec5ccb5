import type { RatingAccount } from "@/lib/fees/allocation";

/** True for a rating that carried a ratio and counted for less than half. */
export function isDiscounted(rating: Pick<RatingAccount, "impliedShare" | "weight">): boolean {
  return rating.impliedShare !== null && rating.weight < 0.5;
}
