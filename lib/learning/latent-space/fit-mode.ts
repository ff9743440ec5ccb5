import { Adam } from "@/lib/numerics/adam";
import type { Computation } from "@/lib/numerics/computation";
import { toPrincipalAxes } from "@/lib/numerics/procrustes";
import { Random } from "@/lib/numerics/random";
import { checkIn } from "@/lib/numerics/stage";
import { KdTree } from "../kd-tree";
import { loadTensorFlow } from "../tensorflow";
import { DensePairs } from "./dense-pairs";
import { type Space, type SpaceModel, viewSpace } from "./model";
import { PairTerms } from "./pair-terms";
import { addNormalPrior, fixedPriorScales } from "./priors";
import { samplePairs } from "./sample-pairs";
import { spectralStart } from "./spectral-start";

/** Up to this size, the last steps take every pair. */
export const MOST_DENSE_NODES = 2000;
const STEPS = 600;
const DENSE_STEPS = 100;
const RATE = { gradual: 0.5, squared: 0.15 };
const STEPS_PER_RING = 5;

/**
 * Climbs from a spectral start to a mode of the posterior. Most steps take a sample of the pairs,
 * which is cheap, and whose noise shakes nodes out of poor places.
 */
export async function fitMode(model: SpaceModel, computation: Computation): Promise<Space> {
  const random = new Random(computation.seed);
  const [space, gradient] = [viewSpace(model), viewSpace(model)];
  space.positions.set(spectralStart(model.network, model.dimensions, random));
  const terms = new PairTerms(model, space, gradient);
  const priors = fixedPriorScales(model, space);
  const adam = new Adam(space.vector, RATE[model.falloff], STEPS);

  async function climb(from: number, to: number, addPairs: (step: number) => void): Promise<void> {
    for (let step = from; step < to; step++) {
      gradient.vector.fill(0);
      for (const [part, scale] of priors) addNormalPrior(space[part], scale, gradient[part]);
      terms.addLinks();
      addPairs(step);
      adam.climb(gradient.vector);
      await checkIn(computation, step / STEPS, "Drawing the map");
    }
  }

  const sampledSteps = model.network.size <= MOST_DENSE_NODES ? STEPS - DENSE_STEPS : STEPS;
  let ring: Int32Array;
  await climb(0, sampledSteps, (step) => {
    if (step % STEPS_PER_RING === 0) ring = new KdTree(space).order;
    samplePairs(ring, random, terms);
  });
  if (sampledSteps < STEPS) {
    const dense = new DensePairs(await loadTensorFlow(), model);
    await climb(sampledSteps, STEPS, () => dense.addGradient(space, gradient)).finally(() =>
      dense.dispose(),
    );
  }
  space.positions.set(toPrincipalAxes(space, random));
  return space;
}
