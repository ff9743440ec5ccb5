import { addScaled, dot } from "@/lib/numerics/vectors";
import { PRIOR_SCALES, type Space, type SpaceModel } from "./model";

/** Adds the gradient of a normal prior with mean zero, and gives the sum of squared z-scores. */
export function addNormalPrior(
  values: Float64Array,
  scale: number,
  gradient: Float64Array,
): number {
  addScaled(gradient, -1 / (scale * scale), values);
  return dot(values, values) / (scale * scale);
}

/** The scales are fixed, because a joint mode would shrink them to nothing. */
export function addFixedPriors(model: SpaceModel, space: Space, gradient: Space): void {
  const { position, effect, shared } = PRIOR_SCALES;
  addNormalPrior(space.positions, position[model.falloff], gradient.positions);
  addNormalPrior(space.senderEffects, effect, gradient.senderEffects);
  addNormalPrior(space.receiverEffects, effect, gradient.receiverEffects);
  addNormalPrior(space.shared, shared, gradient.shared);
}
