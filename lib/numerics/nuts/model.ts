import type { Random } from "../random";

/** A distribution to sample, over parameters that may each take any real value. */
export interface Model {
  readonly dimension: number;
  /** How many quantities `report` writes. Only these are kept and diagnosed. */
  readonly quantityCount: number;
  /** Learns the parameters' correlations too, at a cost in each step of the dimension squared. */
  readonly isCorrelated?: boolean;
  /** Overwrites `gradient`. May leave out a constant, and may return NaN far from the bulk. */
  logDensity(position: Float64Array, gradient: Float64Array): number;
  /** Moves a chain's start, which comes filled with values from -1 to 1. */
  placeStart?(position: Float64Array): void;
  report(position: Float64Array, quantities: Float64Array, random: Random): void;
}
