import type { Model } from "@/lib/numerics/nuts/model";
import { alignPoints } from "@/lib/numerics/procrustes";
import { AllPairs } from "./all-pairs";
import { parameterCount, type SpaceModel, viewSpace } from "./model";
import { PairTerms } from "./pair-terms";
import { addNormalPrior, fixedPriorScales, type Part } from "./priors";

export interface PosteriorData {
  model: SpaceModel;
  /** The parameters at the mode: chains start near it, and their draws are turned to face it. */
  mode: Float64Array;
}

const HALF_CAUCHY_SCALE = 2.5;
const START_SPREAD = 0.3;

/**
 * The model's parameters, and after them the logarithm of each prior scale that is learnt. Under
 * the gradual falloff a wider map with a higher intercept fits as well, so its scale stays fixed.
 */
export function posteriorModel({ model, mode }: PosteriorData): Model {
  const count = parameterCount(model);
  const space = viewSpace(model);
  const slopes = viewSpace(model);
  const terms = new PairTerms(model, space, slopes);
  const pairs = new AllPairs(model, space, slopes);
  const modePositions = viewSpace(model, mode).positions;
  const learnt: Part[] = [];
  if (model.falloff === "squared") learnt.push("positions");
  if (model.hasEffects) learnt.push("senderEffects", "receiverEffects");
  const fixed = fixedPriorScales(model, space).filter(([part]) => !learnt.includes(part));

  return {
    dimension: count + learnt.length,
    quantityCount: count,

    logDensity(position, gradient) {
      space.vector.set(position.subarray(0, count));
      slopes.vector.fill(0);
      let density = terms.addLinks() + pairs.add();
      for (const [part, scale] of fixed)
        density -= addNormalPrior(space[part], scale, slopes[part]) / 2;
      learnt.forEach((part, index) => {
        const logScale = position[count + index];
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
    },

    report(position, quantities) {
      quantities.set(position.subarray(0, count));
      quantities.set(alignPoints(viewSpace(model, position), modePositions));
    },
  };
}
