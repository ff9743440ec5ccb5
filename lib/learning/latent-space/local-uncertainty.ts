import { factorCholesky, invertCholesky } from "@/lib/numerics/cholesky";
import type { Random } from "@/lib/numerics/random";
import { KdTree } from "../kd-tree";
import { falloffSlope, positionScale, type Space, type SpaceModel, viewSpace } from "./model";
import { PairTerms } from "./pair-terms";
import { samplePairs } from "./sample-pairs";

/**
 * The root mean squared error of each node's position if all else were known, from the Fisher
 * information. It leaves out that the others are uncertain too, and so errs on the small side.
 */
export function localUncertainties(model: SpaceModel, space: Space, random: Random): Float64Array {
  const { dimensions, positions } = space;
  const { size } = model.network;
  const area = dimensions * dimensions;
  const information = new Float64Array(size * area);
  const terms = new PairTerms(model, space, viewSpace(model));
  const gaps = new Float64Array(dimensions);

  function addPair(sender: number, receiver: number, weight: number): void {
    const odds = terms.addPair(sender, receiver, 0);
    const slope = 2 * falloffSlope(model.falloff, terms.squaredDistance(sender, receiver));
    const strength = (weight * slope * slope * odds) / ((1 + odds) * (1 + odds));
    for (let row = 0; row < dimensions; row++) {
      gaps[row] = positions[sender * dimensions + row] - positions[receiver * dimensions + row];
      for (let column = 0; column <= row; column++) {
        const entry = strength * gaps[row] * gaps[column];
        information[sender * area + row * dimensions + column] += entry;
        information[receiver * area + row * dimensions + column] += entry;
      }
    }
  }
  samplePairs(new KdTree(space).order, random, { addPair });

  const priorPrecision = 1 / positionScale(model.falloff, space) ** 2;
  const covariance = new Float64Array(area);
  return Float64Array.from({ length: size }, (_, node) => {
    const precision = information.subarray(node * area, (node + 1) * area);
    for (let at = 0; at < area; at += dimensions + 1) precision[at] += priorPrecision;
    factorCholesky(precision, dimensions);
    invertCholesky(precision, dimensions, covariance);
    let variance = 0;
    for (let at = 0; at < area; at += dimensions + 1) variance += covariance[at];
    return Math.sqrt(variance);
  });
}
