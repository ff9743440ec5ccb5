import type { Model } from "@/lib/numerics/nuts/model";
import { alignPoints } from "@/lib/numerics/procrustes";
import { parameterCount, PRIOR_SCALES, type SpaceModel, viewSpace } from "./model";
import { PairTerms } from "./pair-terms";
import { addNormalPrior } from "./priors";

export interface PosteriorData {
  model: SpaceModel;
  /** The parameters at the mode: chains start near it, and their draws are turned to face it. */
  mode: Float64Array;
}

const HALF_CAUCHY_SCALE = 2.5;
const START_SPREAD = 0.3;
const SCALED_PARTS = ["positions", "senderEffects", "receiverEffects"] as const;

/** The model's parameters, and after them the logarithm of each scaled part's prior scale. */
export function posteriorModel({ model, mode }: PosteriorData): Model {
  const count = parameterCount(model);
  const space = viewSpace(model);
  const slopes = viewSpace(model);
  const terms = new PairTerms(model, space, slopes);
  const modePositions = viewSpace(model, mode).positions;

  return {
    dimension: count + SCALED_PARTS.length,
    quantityCount: count,

    logDensity(position, gradient) {
      space.vector.set(position.subarray(0, count));
      slopes.vector.fill(0);
      let density = terms.addLinks() + terms.addAllPairs();
      density -= addNormalPrior(space.shared, PRIOR_SCALES.shared, slopes.shared) / 2;
      SCALED_PARTS.forEach((part, index) => {
        const logScale = position[count + index];
        if (part !== "positions" && !model.hasEffects) {
          // Unused parameters stay standard normal, since a free scale would make them a funnel.
          density -= (addNormalPrior(space[part], 1, slopes[part]) + logScale * logScale) / 2;
          gradient[count + index] = -logScale;
          return;
        }
        const scale = Math.exp(logScale);
        const squares = addNormalPrior(space[part], scale, slopes[part]);
        const ratio = (scale * scale) / (HALF_CAUCHY_SCALE * HALF_CAUCHY_SCALE);
        density += (1 - space[part].length) * logScale - squares / 2 - Math.log(1 + ratio);
        gradient[count + index] = 1 - space[part].length + squares - (2 * ratio) / (1 + ratio);
      });
      gradient.set(slopes.vector);
      return density;
    },

    placeStart(position) {
      for (let at = 0; at < position.length; at++) position[at] *= START_SPREAD;
      for (let at = 0; at < count; at++) position[at] += mode[at];
      position[count] += Math.log(PRIOR_SCALES.position[model.falloff]);
    },

    report(position, quantities) {
      quantities.set(position.subarray(0, count));
      quantities.set(alignPoints(viewSpace(model, position), modePositions));
    },
  };
}
