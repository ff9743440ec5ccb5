import { addScaled, dot } from "@/lib/numerics/vectors";
import { positionScale, PRIOR_SCALES, type Space, type SpaceModel } from "./model";

export type Part = "positions" | "senderEffects" | "receiverEffects" | "shared";

/** Adds the gradient of a normal prior with mean zero, and gives the sum of squared z-scores. */
export function addNormalPrior(
  values: Float64Array,
  scale: number,
  gradient: Float64Array,
): number {
  addScaled(gradient, -1 / (scale * scale), values);
  return dot(values, values) / (scale * scale);
}

/** The mode is found under these, because it would shrink a free scale to nothing. */
export function fixedPriorScales({ falloff }: SpaceModel, space: Space): [Part, number][] {
  const { effect, shared } = PRIOR_SCALES;
  return [
    ["positions", positionScale(falloff, space)],
    ["senderEffects", effect],
    ["receiverEffects", effect],
    ["shared", shared],
  ];
}
