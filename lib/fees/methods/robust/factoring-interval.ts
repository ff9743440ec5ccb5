import { Random } from "@/lib/numerics/random";
import { dot, scale, sum } from "@/lib/numerics/vectors";
import type { RatingTable } from "./rating-table";

/** About how many of a factorisation's steps take as long as one rating's turn in a sweep. */
const STEPS_PER_RATING = 60;
/** A factorisation that costs less than this part of a sweep is always made. */
const CHEAP = 0.25;
/** Up to this correlation from sweep to sweep, firms and ballots can simply take turns. */
const LOOSE_COUPLING = 0.5;
const POWER_STEPS = 30;

/**
 * How many sweeps pass between draws of all the log shares at once. Such a draw costs the cube of
 * the firms, and is needed only where few ballots join some firms to the rest.
 */
export function factoringInterval(table: RatingTable, precisions: Float64Array): number {
  const { firmCount, firmOf } = table;
  const cost = (firmCount * firmCount * firmCount) / (6 * STEPS_PER_RATING * firmOf.length);
  return cost > CHEAP && coupling(table, precisions) < LOOSE_COUPLING ? Infinity : Math.ceil(cost);
}

/** The most that survives of any contrast among the firms, when ballots and firms are fitted in turn. */
function coupling(
  { firmCount, ballotCount, firmOf, ballotOf }: RatingTable,
  precisions: Float64Array,
): number {
  const sumBy = (
    lineOf: Int32Array,
    count: number,
    valueOf: (rating: number) => number,
  ): Float64Array => {
    const sums = new Float64Array(count);
    lineOf.forEach((line, rating) => (sums[line] += precisions[rating] * valueOf(rating)));
    return sums;
  };
  const firmTotals = sumBy(firmOf, firmCount, () => 1);
  const ballotTotals = sumBy(ballotOf, ballotCount, () => 1);
  const random = new Random(0);
  let contrast = firmTotals.map(() => random.normal());
  let survives = 1;
  for (let step = 0; step < POWER_STEPS && survives > 0; step++) {
    const ballots = sumBy(ballotOf, ballotCount, (rating) => contrast[firmOf[rating]]);
    const firms = sumBy(
      firmOf,
      firmCount,
      (rating) => ballots[ballotOf[rating]] / ballotTotals[ballotOf[rating]],
    );
    const level = sum(firms) / sum(firmTotals);
    contrast = firms.map((value, firm) => value / firmTotals[firm] - level);
    survives = Math.sqrt(dot(contrast, contrast));
    scale(contrast, 1 / survives);
  }
  return survives;
}
