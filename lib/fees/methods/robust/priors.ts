// Every number that the robust model assumes. Errors and shifts are on the natural log scale.

/** Wide and fixed: a prior that is learned would move money from large firms to small ones. */
export const LOG_SHARE_VARIANCE = 100;

/**
 * Where rounding hides how small a firm is, that variance is learned after all, from `variance` and
 * `degrees`. A firm takes part if `scoredPart` of its ratings are not zero, and every firm does once
 * one
 * such firm has `edgeZeros` zeros.
 */
export const POOLING = { variance: 1, degrees: 3, scoredPart: 1 / 3, edgeZeros: 2 };

/** How many ratings' worth of evidence pull each rater's noise toward the common noise. */
export const RATER_NOISE_DEGREES = 12;

export const COMMON_NOISE = { usual: 0.19, degrees: 5, least: 0.002, floorFraction: 0.25 };

/** A zero says "next to nothing", and not how little. */
export const ZERO_VARIANCE = 0.5;

/** A rating's error has its rater's variance times `inflation`, plus `extraVariance`. */
export const GRADES = [
  { name: "honest", rate: 0.868, inflation: 1, extraVariance: 0 },
  { name: "careless", rate: 0.1, inflation: 5, extraVariance: 0 },
  { name: "outlier", rate: 0.03, inflation: 1, extraVariance: 3 },
  { name: "wild", rate: 0.002, inflation: 1, extraVariance: 36 },
] as const;

export const HONEST = 0;
export const CARELESS = 1;
export const OUTLIER = 2;
export const WILD = 3;

/**
 * A score more than `ratio` times above or below its ballot's median is that much likelier to be
 * wild, up to `most` times. This settles which of a firm's two raters to believe.
 */
export const EXTREME = { ratio: 8, most: 40 };

export const PACT = { rate: 0.03, shift: 1.1, extraVariance: 0.2025 };

/** A pact far past the usual size. Its two ratings share one shift. */
export const GROSS_PACT = { rate: 0.003, leastShift: 2, shift: 3, shiftVariance: 1, spread: 0.25 };

/**
 * Every firm gains by marking down one that holds much of the fund. The odds that a rating of it
 * is marked down are `oddsPerShare` times the part of its share above `leastShare`.
 */
export const MARKDOWN = { leastShare: 0.25, oddsPerShare: 0.25, shift: -1, extraVariance: 0.36 };

export const SELF_PROMOTION = { rate: 0.5, shift: 0.7, extraVariance: 0.36 };

/** `chance` is that of a matter holding one ring. Its members share one shift. */
export const RING = {
  chance: 0.5,
  shift: 0.8,
  shiftVariance: 0.25,
  spread: 0.3,
  mostFirms: 8,
};

/** `chance` is that of a matter holding one bloc: two to four raters who mark down the same firm. */
export const BLOC = {
  chance: 0.5,
  sizes: [2, 3, 4],
  leastRaters: 5,
  shift: -1.2,
  shiftVariance: 0.5,
  spread: 0.2,
};

/** The same, for raters who mark a firm up and get no rating in return. */
export const CLAQUE = { ...BLOC, chance: 0.25, shift: -BLOC.shift };

/** `rate` is that of a mutual pair being marked down by two rivals, who share one shift. */
export const FRAMING = { rate: 0.03, shift: -1, shiftVariance: 0.25, spread: 0.25 };

/**
 * How many observations' worth the prior on a rate has. It grows with the matter, so that many
 * honest ratings can't lower the guard against a few false ones.
 */
export function rateEvidence(observations: number): number {
  return Math.max(50, observations / 2);
}

/** A score that is only an upper bound lies within this factor of it. */
export const BOUND_DEPTH = 1000;

/**
 * What a matter must show before its scores are read as ranges: that `sunkenPart` of its firms get
 * bounds from half their raters, and that `splitFirms` get bounds from some
 * raters and more from others. Each side is two raters at least, and `leastSide` of them.
 */
export const TOO_COARSE = { sunkenPart: 0.2, splitFirms: 6, leastSide: 0.2 };

/** How the intervals allow for rounding where scores are taken as typed. No award depends on these. */
export const WIDENING = {
  /** How far below one step, on the log scale, a score of one step may lie. */
  lowestStepLogRange: 1.8,
  /** How far below half a step a zero is read. */
  zeroLogRange: 0.7,
};
