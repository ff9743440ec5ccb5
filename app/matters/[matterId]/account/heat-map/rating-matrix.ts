import type { Allocation } from "@/lib/fees/allocation";
import { formatScore } from "../amounts";
import { shadeOf } from "./shades";

/** Steps in a fund of nothing, whose amounts are shown as percentages. */
const STEPS_WITHOUT_FUND = 1e6;

/** Rounded as it is shown, because a large matter sends tens of thousands of these to the browser. */
type PackedRating = [
  column: number,
  score: number,
  /** Indexes `SHADES`. Null where the rating carried no ratio. */
  shade: number | null,
  impliedSteps: number,
  weight: number,
  effectSteps: number | null,
  reason: number,
];

/** `page` numbers the firm's or the ballot's own page, and is 0 where there is none. */
export interface RatingMatrix {
  fundCents?: number;
  /** The whole fund in the steps in which amounts are packed: dollars, where there are any. */
  steps: number;
  /** The columns, largest award first. */
  firms: { name: string; share: number; page: number }[];
  /** The rows: the firms in the same order, then the neutrals. Ratings rise by column. */
  raters: { name: string; page: number; ratings: PackedRating[] }[];
  reasons: string[];
}

export interface Square {
  row: number;
  column: number;
}

export function toRatingMatrix({
  fundCents,
  firms,
  ratings = [],
  ballots = [],
}: Allocation): RatingMatrix {
  const columns = firms
    .map(({ name, share }, index) => ({ name, share, page: index + 1 }))
    .sort((a, b) => b.share - a.share);
  const columnOf = new Map(columns.map(({ name }, column) => [name, column]));
  const rows = new Map<string, PackedRating[]>(columns.map(({ name }) => [name, []]));
  const reasons = new Map<string, number>();
  const steps = fundCents ? fundCents / 100 : STEPS_WITHOUT_FUND;

  for (const { rater, rated, score, impliedShare, weight, effectShare, reason } of ratings) {
    if (!reasons.has(reason)) reasons.set(reason, reasons.size);
    if (!rows.has(rater)) rows.set(rater, []);
    const column = columnOf.get(rated)!;
    rows
      .get(rater)!
      .push([
        column,
        Number(formatScore(score)),
        impliedShare === null ? null : shadeOf(impliedShare, columns[column].share),
        Math.round((impliedShare ?? 0) * steps),
        Math.floor(1000 * weight) / 1000,
        effectShare === null ? null : Math.round(effectShare * steps),
        reasons.get(reason)!,
      ]);
  }
  return {
    fundCents,
    steps,
    firms: columns,
    raters: [...rows].map(([name, packed]) => ({
      name,
      page: ballots.findIndex(({ rater }) => rater === name) + 1,
      ratings: packed.sort(([first], [second]) => first - second),
    })),
    reasons: [...reasons.keys()],
  };
}

export function ratingAt(matrix: RatingMatrix, { row, column }: Square): PackedRating | undefined {
  return matrix.raters[row].ratings.find(([rated]) => rated === column);
}

/** The next square in this direction that holds a rating, or the same square if there is none. */
export function nextRating(matrix: RatingMatrix, from: Square, step: Square): Square {
  let { row, column } = from;
  for (;;) {
    row += step.row;
    column += step.column;
    if (!matrix.raters[row] || !matrix.firms[column]) return from;
    if (ratingAt(matrix, { row, column })) return { row, column };
  }
}

/** The square to open first: the rating that carried a ratio and counted least. */
export function leastCounted({ raters }: RatingMatrix): Square {
  let least = { row: 0, column: 0, weight: Infinity };
  raters.forEach(({ ratings }, row) => {
    for (const [column, , shade, , weight] of ratings) {
      if (shade !== null && weight < least.weight) least = { row, column, weight };
    }
  });
  return least;
}
