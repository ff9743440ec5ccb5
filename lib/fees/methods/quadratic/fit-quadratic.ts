import solve from "quadprog-js";
import { InputError } from "@/lib/errors";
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
  // Starting from ones adds (Σ shares)², a constant, and keeps agreeing ballots from being singular.
  const quadratic = firms.map(() => firms.map(() => 1));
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
  return { shares: solveOnSimplex(quadratic), diagnostics: { sound: true, warnings: [] } };
}

function solveOnSimplex(quadratic: number[][]): number[] {
  const zeros = quadratic.map(() => 0);
  const addToOne = quadratic.map(() => 1);
  const noneNegative = quadratic.map((_, firm) => zeros.with(firm, -1));
  try {
    const { solution } = solve(quadratic, zeros, [addToOne, ...noneNegative], [1, ...zeros], 1);
    return solution.map((share) => Math.max(0, share));
  } catch (error) {
    if (!String(error).includes("not positive definite")) throw error;
    throw new InputError(
      "faint-link",
      "Some firms are linked only through scores that are a vanishing part of their ballots, " +
        "which this method can't resolve. Add a rating that compares them, or use the robust method.",
    );
  }
}
