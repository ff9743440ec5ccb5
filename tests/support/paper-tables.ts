import type { RatingSet } from "@/lib/fees/ratings";

/** Raters in rows; a zero is a blank. */
export function matrixRatings(rows: number[][]): RatingSet {
  const firms = rows.map((_, firm) => `Firm ${String(firm + 1).padStart(3, "0")}`);
  const ratings = rows.flatMap((scores, rater) =>
    scores.flatMap((score, rated) =>
      score ? [{ rater: firms[rater], rated: firms[rated], score }] : [],
    ),
  );
  return { firms, neutrals: [], ratings };
}

/** Cheng's Table 2.2. */
export const SIMULATION_1 = matrixRatings([
  [0, 0.5, 0.4, 0.1],
  [0.7, 0, 0.3, 0],
  [0.85, 0, 0, 0.15],
  [0, 0.5, 0.5, 0],
]);

/** Cheng's Table 2.4. */
export const SIMULATION_2 = matrixRatings([
  [0, 0.6, 0.3, 0, 0.1, 0],
  [0.5, 0, 0.2, 0.3, 0, 0],
  [0, 0, 0, 0.5, 0.25, 0.25],
  [0, 0.45, 0.3, 0, 0.15, 0.1],
  [0.5, 0.5, 0, 0, 0, 0],
  [0.6, 0, 0, 0.35, 0.05, 0],
]);
