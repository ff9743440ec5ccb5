import type { Allocation } from "@/lib/fees/allocation";

/** A tuple, because a large matter sends tens of thousands of these to the browser. */
type PackedRating = [
  column: number,
  score: number,
  impliedShare: number | null,
  weight: number,
  effectShare: number | null,
  reason: number,
];

/** `page` numbers the firm's or the ballot's own page, and is 0 where there is none. */
export interface RatingMatrix {
  fundCents?: number;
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

  for (const { rater, rated, score, impliedShare, weight, effectShare, reason } of ratings) {
    if (!reasons.has(reason)) reasons.set(reason, reasons.size);
    if (!rows.has(rater)) rows.set(rater, []);
    rows
      .get(rater)!
      .push([columnOf.get(rated)!, score, impliedShare, weight, effectShare, reasons.get(reason)!]);
  }
  return {
    fundCents,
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
    for (const [column, , impliedShare, weight] of ratings) {
      if (impliedShare !== null && weight < least.weight) least = { row, column, weight };
    }
  });
  return least;
}
