import { dot, sum } from "@/lib/numerics/vectors";

/**
 * One ballot's part in what a method minimises, to second order about the fit. Every method's has
 * the curvature diag(diagonal) + first·secondᵀ + second·firstᵀ. Arrays follow the ballot's firms.
 */
export interface Term {
  /** Minus the gradient. */
  pull: number[];
  diagonal: number[];
  first: number[];
  second: number[];
}

/** Adds `factor` times the curvature times `direction` to `target`. */
export function addCurved(
  { diagonal, first, second }: Term,
  direction: ArrayLike<number>,
  factor: number,
  target: Float64Array | number[],
): void {
  const alongFirst = dot(first, direction);
  const alongSecond = dot(second, direction);
  for (let at = 0; at < diagonal.length; at++) {
    target[at] +=
      factor * (diagonal[at] * direction[at] + first[at] * alongSecond + second[at] * alongFirst);
  }
}

/** Errors in log scores, with the ballot's scale free. The rating at `without` is left out. */
export function logRatioTerm(pulls: number[], curvatures: number[], without?: number): Term {
  const kept = (value: number, at: number): number => (at === without ? 0 : value);
  const diagonal = curvatures.map(kept);
  const pull = pulls.map(kept);
  const curvature = sum(diagonal);
  const scaleStep = sum(pull) / curvature;
  return {
    pull: pull.map((value, at) => value - diagonal[at] * scaleStep),
    diagonal,
    first: diagonal,
    second: diagonal.map((value) => -value / (2 * curvature)),
  };
}
