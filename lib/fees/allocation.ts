import type { Notice, RaterWeight, Rating, RatingSet } from "./ratings";

export const METHODS = [
  "robust",
  "impartial",
  "pairwise",
  "individual",
  "linear",
  "compositional",
  "collusion-resistant",
  "de-clippel",
] as const;

export type Method = (typeof METHODS)[number];

/** With a seed, all that an allocation depends on. It is plain JSON, and a run stores it whole. */
export interface AllocationInput extends RatingSet {
  method: Method;
  weights: RaterWeight[];
  selfRatings: boolean;
  fundCents?: number;
  /** Draws to keep in all chains together. Without it a sampler runs to its precision target. */
  draws?: number;
}

export interface FirmAward {
  name: string;
  share: number;
  awardCents?: number;
  /** The share's 95% interval, where the method has one. */
  interval?: [number, number];
  /** The standard error that sampling leaves in the share, where the method samples. */
  simulationError?: number;
}

export interface Diagnostics {
  sound: boolean;
  /** Why the fit is not sound, in plain words. */
  warnings: string[];
  chains?: number;
  draws?: number;
  maxRhat?: number;
  minBulkEss?: number;
  minTailEss?: number;
  divergences?: number;
}

/** How one rating counted. An effect is the rated firm's award with it less the award without it. */
export interface RatingAccount extends Rating {
  /** Null where the rating carries no ratio. */
  impliedShare: number | null;
  /** From 0, ignored, to 1, counted in full. */
  weight: number;
  reason: string;
  /** Null where the firms would be unlinked without the rating. */
  effectShare: number | null;
  effectCents?: number | null;
}

/** How one ballot counted. */
export interface BallotAccount {
  rater: string;
  /** From 0 to 1: how closely the ballot agrees with the others. */
  reliability: number;
  /** Its effect on each share, in the order of `firms`. Null where firms would be unlinked without it. */
  effectShares: number[] | null;
  /** True when it moves its own firm's award by more than 3%. */
  movesOwnAward: boolean;
}

export interface Allocation {
  method: Method;
  methodVersion: number;
  seed: number;
  fundCents?: number;
  /** In the order of the input's `firms`. */
  firms: FirmAward[];
  /** What the three-firm de Clippel rule gives to nobody. */
  unallocated?: { share: number; cents?: number };
  diagnostics: Diagnostics;
  notices: Notice[];
  ratings?: RatingAccount[];
  ballots?: BallotAccount[];
}
