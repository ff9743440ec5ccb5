// Every number that the robust model assumes. Errors and shifts are on the natural log scale.

/** Wide and fixed: a prior that is learned would move money from large firms to small ones. */
export const LOG_SHARE_VARIANCE = 100;

/** How many ratings' worth of evidence pull each rater's noise toward the common noise. */
export const RATER_NOISE_DEGREES = 12;

export const COMMON_NOISE = { usual: 0.2, degrees: 2, least: 0.002, floorFraction: 0.25 };

/** A zero says "next to nothing", and not how little. */
export const ZERO_VARIANCE = 0.5;

/** A score this far below its ballot's largest (about a ten-millionth) counts as that. */
export const WIDEST_LOG_RATIO = 16;

/** A rating's error has its rater's variance times `inflation`, plus `extraVariance`. */
export const GRADES = [
  { name: "honest", rate: 0.878, inflation: 1, extraVariance: 0 },
  { name: "careless", rate: 0.1, inflation: 5, extraVariance: 0 },
  { name: "outlier", rate: 0.02, inflation: 1, extraVariance: 2.25 },
  { name: "wild", rate: 0.002, inflation: 1, extraVariance: 36 },
] as const;

export const HONEST = 0;
export const OUTLIER = 2;

export const PACT = { rate: 0.03, shift: 1, extraVariance: 0.2025 };

export const SELF_PROMOTION = { rate: 0.5, shift: 0.7, extraVariance: 0.36 };

/** `chance` is that of a matter holding one ring. Its members share one shift. */
export const RING = {
  chance: 0.5,
  shift: 0.7,
  shiftVariance: 0.1225,
  extraVariance: 0.0225,
  mostFirms: 8,
};

/** `rate` is that of a mutual pair being marked down by two rivals, who share one shift. */
export const FRAMING = { rate: 0.03, shift: -1, shiftVariance: 0.25, extraVariance: 0.04 };

/**
 * How many observations' worth the prior on a rate has. It grows with the matter, so that many
 * honest ratings can't lower the guard against a few false ones.
 */
export function rateEvidence(observations: number): number {
  return Math.max(50, observations / 2);
}
