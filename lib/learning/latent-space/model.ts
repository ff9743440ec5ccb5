import type { Points } from "@/lib/numerics/points";

/** Nodes are numbered in order of time, and each can link only to those before it. */
export interface Network {
  size: number;
  /** Each link once, with its sender later than its receiver. */
  senders: Int32Array;
  receivers: Int32Array;
}

/** A covariate of pairs that depends only on the kinds of the two nodes. */
export interface Similarity {
  kinds: Int32Array;
  kindCount: number;
  /** Symmetric, row after row, and centred near zero. */
  table: Float32Array;
}

/**
 * How distance lowers the log odds of a link. `squared` takes off d². `gradual` takes off
 * 1.5 log(1 + d² / 1.5), which is the same at short range, but lets a stray link span the map
 * without dragging its ends together.
 */
export type Falloff = "gradual" | "squared";

/**
 * A latent space model (Hoff, Raftery and Handcock, 2002): the log odds of a link are an intercept,
 * plus an effect for each end, plus a weight times their similarity, less the falloff.
 */
export interface SpaceModel {
  network: Network;
  dimensions: number;
  falloff: Falloff;
  hasEffects: boolean;
  similarity?: Similarity;
}

/** Views of one vector, which holds a model's parameters or their gradient. */
export interface Space extends Points {
  vector: Float64Array;
  senderEffects: Float64Array;
  receiverEffects: Float64Array;
  /** Indexed by INTERCEPT and SIMILARITY_WEIGHT. */
  shared: Float64Array;
}

export const INTERCEPT = 0;
export const SIMILARITY_WEIGHT = 1;
/** The one value for which the gradual odds need a square root and no logarithm. */
export const TAIL = 1.5;

/** The standard deviations of the normal priors under which the mode is found. */
export const PRIOR_SCALES = { effect: 1, shared: 10 };
const POSITION_SCALES = { gradual: 5, squared: 2 };
const MOST_UNCROWDED_NODES = 600;

/** The same for a coordinate. A large network gets more room, or its middle would be crowded. */
export function positionScale(falloff: Falloff, { positions, dimensions }: Points): number {
  const crowding = Math.max(1, positions.length / dimensions / MOST_UNCROWDED_NODES);
  return (
    POSITION_SCALES[falloff] *
    (falloff === "gradual" ? Math.exp(Math.log(crowding) / (2 * dimensions)) : 1)
  );
}

export function parameterCount({ network, dimensions }: SpaceModel): number {
  return network.size * (dimensions + 2) + 2;
}

export function viewSpace(
  model: SpaceModel,
  vector: Float64Array = new Float64Array(parameterCount(model)),
): Space {
  const { dimensions, network } = model;
  const after = (columns: number): number => network.size * columns;
  return {
    vector,
    dimensions,
    positions: vector.subarray(0, after(dimensions)),
    senderEffects: vector.subarray(after(dimensions), after(dimensions + 1)),
    receiverEffects: vector.subarray(after(dimensions + 1), after(dimensions + 2)),
    shared: vector.subarray(after(dimensions + 2), parameterCount(model)),
  };
}

export function similarityOf({ similarity }: SpaceModel, first: number, second: number): number {
  if (!similarity) return 0;
  const { kinds, kindCount, table } = similarity;
  return table[kinds[first] * kindCount + kinds[second]];
}

export function falloffAt(falloff: Falloff, squaredDistance: number): number {
  return falloff === "squared" ? squaredDistance : TAIL * Math.log(1 + squaredDistance / TAIL);
}

/** The falloff's derivative by the squared distance. */
export function falloffSlope(falloff: Falloff, squaredDistance: number): number {
  return falloff === "squared" ? 1 : 1 / (1 + squaredDistance / TAIL);
}

/** The odds of a link, from the log odds that it would have at no distance. */
export function linkOdds(falloff: Falloff, nearLogOdds: number, squaredDistance: number): number {
  if (falloff === "squared") return Math.exp(nearLogOdds - squaredDistance);
  const stretch = 1 + squaredDistance / TAIL;
  return Math.exp(nearLogOdds) / (stretch * Math.sqrt(stretch));
}
