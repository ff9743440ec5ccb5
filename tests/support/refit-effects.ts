import { allocate } from "@/lib/fees/allocate";
import type { Allocation, AllocationInput } from "@/lib/fees/allocation";
import type { Rating } from "@/lib/fees/ratings";
import { quietComputation } from "@/lib/numerics/computation";

/** An effect as the account states it and as a refit finds it, each over the firm's share. */
export type EffectPair = [stated: number, refitted: number];

/** Refits without each `stride`th rating and ballot of an explained allocation. */
export async function refitEffects(
  input: AllocationInput,
  explained: Allocation,
  strides: [number, number],
) {
  const pairsWithout = async (
    isRemoved: (rating: Rating) => boolean,
    stated: (firm: number) => number,
  ) => {
    const ratings = input.ratings.filter((rating) => !isRemoved(rating));
    const { firms } = await allocate({ ...input, ratings }, quietComputation(2));
    return explained.firms.map(({ share }, firm): EffectPair => [
      stated(firm) / share,
      1 - firms[firm].share / share,
    ]);
  };
  const ratings: EffectPair[] = [];
  for (const [index, { rated, effectShare }] of explained.ratings.entries()) {
    if (index % strides[0] !== 0 || effectShare === null) continue;
    const pairs = await pairsWithout(
      (rating) => rating === input.ratings[index],
      () => effectShare,
    );
    ratings.push(pairs[input.firms.indexOf(rated)]);
  }
  const ballots: EffectPair[] = [];
  for (const [index, { rater, effectShares }] of explained.ballots.entries()) {
    if (index % strides[1] !== 0 || effectShares === null) continue;
    ballots.push(
      ...(await pairsWithout(
        (rating) => rating.rater === rater,
        (firm) => effectShares[firm],
      )),
    );
  }
  return { ratings, ballots };
}

/** The root mean square of the errors, over that of the refitted effects. */
export function relativeError(pairs: EffectPair[]): number {
  const errors = pairs.map(([stated, refitted]) => stated - refitted);
  return Math.hypot(...errors) / Math.hypot(...pairs.map(([, refitted]) => refitted));
}
