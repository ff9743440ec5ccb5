import { minimize } from "@/lib/numerics/lbfgs";

/** One choice among alternatives, each described by the same few numbers. */
export interface Choice {
  alternatives: number[][];
  chosen: number;
}

export function choiceProbabilities(
  alternatives: number[][],
  weights: ArrayLike<number>,
): number[] {
  const utilities = alternatives.map((traits) =>
    traits.reduce((sum, trait, index) => sum + trait * weights[index], 0),
  );
  const highest = Math.max(...utilities);
  const odds = utilities.map((utility) => Math.exp(utility - highest));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

/** The likeliest weights under a standard normal prior, which keeps them finite on easy data. */
export function fitConditionalLogit(choices: Choice[], traitCount: number): number[] {
  const objective = (weights: Float64Array, gradient: Float64Array): number => {
    gradient.set(weights);
    let loss = weights.reduce((sum, weight) => sum + (weight * weight) / 2, 0);
    for (const { alternatives, chosen } of choices) {
      const probabilities = choiceProbabilities(alternatives, weights);
      loss -= Math.log(probabilities[chosen]);
      alternatives.forEach((traits, alternative) => {
        const excess = probabilities[alternative] - Number(alternative === chosen);
        for (let index = 0; index < traitCount; index++) gradient[index] += excess * traits[index];
      });
    }
    return loss;
  };
  return [...minimize(objective, new Float64Array(traitCount), 1e-6).position];
}
