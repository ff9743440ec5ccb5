import { INTERCEPT, SIMILARITY_WEIGHT, type Space } from "@/lib/learning/latent-space/model";
import type { CitationModel } from "./ladder";
import type { FixedMap } from "./place-opinion";

export function fixedMap(model: CitationModel, space: Space): FixedMap {
  const { dimensions, falloff, hasEffects, ideology } = model;
  return {
    dimensions,
    falloff,
    positions: space.positions,
    intercept: space.shared[INTERCEPT],
    citedEffects: hasEffects ? space.receiverEffects : undefined,
    ideology: ideology && { ...ideology, weight: space.shared[SIMILARITY_WEIGHT] },
  };
}
