import type { Model } from "@/lib/numerics/nuts/model";
import { Random } from "@/lib/numerics/random";

const STEP = 1e-5;

/** The worst relative gap between a model's gradient and central differences, at a random point. */
export function gradientError(model: Model, seed: number): number {
  const random = new Random(seed);
  const position = Float64Array.from({ length: model.dimension }, () => random.normal());
  const gradient = new Float64Array(model.dimension).fill(Number.NaN);
  model.logDensity(position, gradient);
  const densityAt = (at: number, step: number): number =>
    model.logDensity(position.with(at, position[at] + step), new Float64Array(model.dimension));
  const gaps = gradient.map((slope, at) => {
    const difference = (densityAt(at, STEP) - densityAt(at, -STEP)) / (2 * STEP);
    return Math.abs(slope - difference) / (1 + Math.abs(difference));
  });
  return Math.max(...gaps);
}
