import solve from "quadprog-js";
import type { PreparedRatings } from "../../prepared-ratings";
import type { Fit, FitMethod } from "../method";

/** What one ballot adds to the coefficient of share(j) × share(k), given its scores for j and k. */
type Coefficient = (first: number, second: number, isSameFirm: boolean, squares: number) => number;

/** Cheng 2.3.1: the sum over pairs of (share(k) × score(j) − share(j) × score(k))². */
export const fitPairwise: FitMethod = async (ratings) =>
  minimiseOnSimplex(
    ratings,
    (first, second, isSameFirm, squares) => (isSameFirm ? squares : 0) - first * second,
  );

/** Cheng 2.3.2: the sum over scores of (score(j) × the shares that the rater saw − share(j))². */
export const fitIndividual: FitMethod = async (ratings) =>
  minimiseOnSimplex(
    ratings,
    (first, second, isSameFirm, squares) => (isSameFirm ? 1 : 0) + squares - first - second,
  );

function minimiseOnSimplex({ firms, ballots }: PreparedRatings, coefficient: Coefficient): Fit {
  const filled = (value: number): number[] => firms.map(() => value);
  // Starting from ones adds (Σ shares)², a constant, and keeps agreeing ballots from being singular.
  const quadratic = firms.map(() => filled(1));
  for (const { rated, scores, weight } of ballots) {
    const squares = scores.reduce((sum, score) => sum + score * score, 0);
    for (let first = 0; first < rated.length; first++) {
      const row = quadratic[rated[first]];
      for (let second = 0; second < rated.length; second++) {
        row[rated[second]] +=
          weight * coefficient(scores[first], scores[second], first === second, squares);
      }
    }
  }
  const noneNegative = firms.map((_, firm) => filled(0).with(firm, -1));
  const { solution } = solve(
    quadratic,
    filled(0),
    [filled(1), ...noneNegative],
    [1, ...filled(0)],
    1,
  );
  return {
    shares: solution.map((share) => Math.max(0, share)),
    diagnostics: { sound: true, warnings: [] },
  };
}
