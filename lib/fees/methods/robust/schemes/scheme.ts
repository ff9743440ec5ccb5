/** A set of ratings that may all be false in the same direction. The sampler decides if they are. */
export interface Scheme {
  kind: "pact" | "self-promotion" | "ring" | "framing" | "bloc" | "claque" | "markdown";
  ratings: number[];
  /** What is taken off each log score while the scheme is on, and what is added to its variance. */
  shift: number;
  extraVariance: number;
  /** The prior odds. Absent for an ordinary pact or a self-promotion, whose rates are learned. */
  odds?: number;
  /** The chance that a sweep proposes to turn it on. It sets the speed, and not the posterior. */
  trialChance: number;
  /** For a framing, the index of the pact that it would be mistaken for. Otherwise -1. */
  rival: number;
}

/** Gives every scheme the same shape, which keeps the sampler's inner loop fast. */
export function makeScheme(
  kind: Scheme["kind"],
  ratings: number[],
  { shift, extraVariance }: Pick<Scheme, "shift" | "extraVariance">,
  odds?: number,
): Scheme {
  return { kind, ratings, shift, extraVariance, odds, trialChance: 1, rival: -1 };
}
