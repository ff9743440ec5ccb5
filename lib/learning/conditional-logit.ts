import { factorCholesky, solveCholesky } from "@/lib/numerics/cholesky";
import { addScaled, dot, scale, sum } from "@/lib/numerics/vectors";

/** One choice among alternatives, each described by the same few numbers. */
export interface Choice {
  alternatives: number[][];
  chosen: number;
  /** How many choices it counts for, if not 1. */
  weight?: number;
}

export interface NormalPrior {
  mean: number;
  deviation: number;
}

interface Expansion {
  loss: number;
  gradient: Float64Array;
  /** Its lower triangle. */
  hessian: Float64Array;
}

const TOLERANCE = 1e-4;

/** Traits beyond the last weight count for nothing. */
export function choiceProbabilities(
  alternatives: number[][],
  weights: ArrayLike<number>,
): number[] {
  const utilities = alternatives.map((traits) => {
    let utility = 0;
    for (let at = 0; at < weights.length; at++) utility += weights[at] * traits[at];
    return utility;
  });
  const highest = Math.max(...utilities);
  const odds = utilities.map((utility) => Math.exp(utility - highest));
  const total = sum(odds);
  return odds.map((each) => each / total);
}

/** The likeliest weights, by Newton's method. The priors keep them finite on easy data. */
export function fitConditionalLogit(choices: Choice[], priors: NormalPrior[]): number[] {
  const size = priors.length;
  let weights = Float64Array.from(priors, ({ mean }) => mean);
  let here = expand(choices, priors, weights);
  for (;;) {
    const step = here.gradient.slice();
    if (!factorCholesky(here.hessian, size)) throw new Error("A choice's traits are not finite.");
    solveCholesky(here.hessian, size, step);
    for (; ; scale(step, 0.5)) {
      if (!(dot(step, here.gradient) > TOLERANCE)) return [...weights];
      const next = weights.slice();
      addScaled(next, -1, step);
      const there = expand(choices, priors, next);
      if (!(there.loss < here.loss)) continue;
      [weights, here] = [next, there];
      break;
    }
  }
}

function expand(choices: Choice[], priors: NormalPrior[], weights: Float64Array): Expansion {
  const size = weights.length;
  const gradient = new Float64Array(size);
  const hessian = new Float64Array(size * size);
  let loss = 0;
  priors.forEach(({ mean, deviation }, at) => {
    hessian[at * size + at] = 1 / (deviation * deviation);
    gradient[at] = (weights[at] - mean) / (deviation * deviation);
    loss += (gradient[at] * (weights[at] - mean)) / 2;
  });
  const means = new Float64Array(size);
  for (const { alternatives, chosen, weight = 1 } of choices) {
    const probabilities = choiceProbabilities(alternatives, weights);
    loss -= weight * Math.log(probabilities[chosen]);
    means.fill(0);
    alternatives.forEach((traits, index) => {
      for (let at = 0; at < size; at++) means[at] += probabilities[index] * traits[at];
    });
    for (let at = 0; at < size; at++)
      gradient[at] += weight * (means[at] - alternatives[chosen][at]);
    alternatives.forEach((traits, index) => {
      for (let row = 0; row < size; row++) {
        const excess = weight * probabilities[index] * (traits[row] - means[row]);
        for (let at = 0; at <= row; at++)
          hessian[row * size + at] += excess * (traits[at] - means[at]);
      }
    });
  }
  return { loss, gradient, hessian };
}
