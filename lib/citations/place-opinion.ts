import {
  type Falloff,
  falloffAt,
  falloffSlope,
  linkOdds,
  positionScale,
  PRIOR_SCALES,
} from "@/lib/learning/latent-space/model";
import { minimize, type Objective } from "@/lib/numerics/lbfgs";
import { logistic } from "@/lib/numerics/logistic";
import { pointAt, type Points, squaredDistance } from "@/lib/numerics/points";
import { indexOfLargest, mean } from "@/lib/numerics/vectors";
import { agreementLogOdds, EVEN_CHANCE, type Ideology, IDEOLOGY_PRIOR_SCALE } from "./ideology";

const TOLERANCE = 1e-4;
/** An opinion on two subjects has a mode near each, so the search starts from several places. */
const STARTS = 2;
const CANDIDATES = 200;

/** What model 6 holds fixed. */
export interface FixedMap extends Points {
  falloff: Falloff;
  intercept: number;
  /** Absent in the model of distance only. */
  citedEffects?: Float64Array;
  ideology?: Ideology & { weight: number };
}

export interface Placement {
  position: Float64Array;
  /** Zero unless the map has ideologies. */
  ideology: number;
}

/** Model 6: the likeliest place of an opinion that cites these cases of the map, and no others. */
export function placeOpinion(map: FixedMap, cited: number[]): Placement {
  const { dimensions, ideology } = map;
  const objective = placementObjective(map, cited);
  const lean = ideology ? mean(cited.map((index) => ideology.positions[index])) : 0;
  const [best] = startingCases(map, cited)
    .map((index) =>
      minimize(objective, Float64Array.of(...pointAt(map, index), 0, lean), TOLERANCE),
    )
    .sort((first, second) => first.value - second.value);
  return { position: best.position.slice(0, dimensions), ideology: best.position[dimensions + 1] };
}

/** The cited case nearest to the rest, then the one nearest to those that it is far from. */
function startingCases(map: FixedMap, cited: number[]): number[] {
  const starts: number[] = [];
  const closeness = (first: number, second: number): number =>
    1 / (1 + squaredDistance(map, first, pointAt(map, second)));
  const candidates = cited.slice(0, CANDIDATES);
  const unserved = candidates.map(() => 1);
  while (starts.length < Math.min(STARTS, cited.length)) {
    const support = candidates.map((index) =>
      candidates.reduce((sum, other, at) => sum + unserved[at] * closeness(index, other), 0),
    );
    const start = candidates[indexOfLargest(support)];
    candidates.forEach((other, at) => (unserved[at] *= 1 - Math.sqrt(closeness(start, other))));
    starts.push(start);
  }
  return starts;
}

/** The negative log posterior of the opinion's position, its citing effect and its ideology. */
export function placementObjective(map: FixedMap, cited: number[]): Objective {
  const { dimensions, positions, falloff, citedEffects, ideology } = map;
  const [effectAt, ideologyAt] = [dimensions, dimensions + 1];
  const isCited = new Uint8Array(positions.length / dimensions);
  for (const index of cited) isCited[index] = 1;
  const scales = new Float64Array(dimensions + 2).fill(positionScale(falloff, map));
  scales.set([PRIOR_SCALES.effect, IDEOLOGY_PRIOR_SCALE], effectAt);

  return (own, gradient) => {
    let loss = 0;
    scales.forEach((scale, at) => {
      gradient[at] = own[at] / (scale * scale);
      loss += (gradient[at] * own[at]) / 2;
    });
    for (let index = 0; index < isCited.length; index++) {
      let near = map.intercept + (citedEffects ? own[effectAt] + citedEffects[index] : 0);
      let ideologySlope = 0;
      if (ideology) {
        const other = ideology.positions[index];
        const alike = logistic(agreementLogOdds(ideology.intercept, own[ideologyAt], other));
        near += ideology.weight * (alike - EVEN_CHANCE);
        ideologySlope = 2 * ideology.weight * alike * (1 - alike) * (other - own[ideologyAt]);
      }
      const distance = squaredDistance(map, index, own);
      const odds = linkOdds(falloff, near, distance);
      loss += Math.log(1 + odds);
      if (isCited[index]) loss -= near - falloffAt(falloff, distance);

      const excess = odds / (1 + odds) - isCited[index];
      const pull = 2 * excess * falloffSlope(falloff, distance);
      for (let axis = 0; axis < dimensions; axis++) {
        gradient[axis] += pull * (positions[index * dimensions + axis] - own[axis]);
      }
      if (citedEffects) gradient[effectAt] += excess;
      gradient[ideologyAt] += excess * ideologySlope;
    }
    return loss;
  };
}
