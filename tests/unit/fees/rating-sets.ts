import type { AllocationInput, Method } from "@/lib/fees/allocation";
import { allocate } from "@/lib/fees/allocate";
import type { RatingSet } from "@/lib/fees/ratings";
import { quietComputation } from "@/lib/numerics/computation";

export const _ = null;

/** Firms are A, B, C and so on. Rows beyond the last column are neutrals N1, N2 and so on. */
export function fromMatrix(rows: (number | null)[][]): RatingSet {
  const firms = rows[0].map((_, column) => String.fromCharCode(65 + column));
  const neutrals = rows.slice(firms.length).map((_, index) => `N${index + 1}`);
  const raters = [...firms, ...neutrals];
  const ratings = rows.flatMap((row, rater) =>
    row.flatMap((score, rated) =>
      score === null ? [] : [{ rater: raters[rater], rated: firms[rated], score }],
    ),
  );
  return { firms, neutrals, ratings };
}

export function allocateBy(method: Method, set: RatingSet, extra: Partial<AllocationInput> = {}) {
  return allocate(
    { weights: [], selfRatings: false, ...set, method, ...extra },
    quietComputation(1),
  );
}

export async function sharesBy(method: Method, set: RatingSet, extra?: Partial<AllocationInput>) {
  return (await allocateBy(method, set, extra)).firms.map(({ share }) => share);
}

export const rounded = (values: number[], decimals: number) =>
  values.map((value) => Number(value.toFixed(decimals)));

/** Cheng, Table 2.2. */
export const TABLE_2_2 = fromMatrix([
  [_, 0.5, 0.4, 0.1],
  [0.7, _, 0.3, _],
  [0.85, _, _, 0.15],
  [_, 0.5, 0.5, _],
]);
