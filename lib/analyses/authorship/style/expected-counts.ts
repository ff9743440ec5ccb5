const COUNT_POWER = 0.2;
/** Each class of lengths is this much longer than the one before, in logarithms. */
const CLASS_STEP = 0.3;
const SHORTEST = 20;

const SMALL_COUNTS = Float64Array.from({ length: 256 }, (_, count) => power(count));

function power(count: number): number {
  return Math.exp(COUNT_POWER * Math.log(count));
}

/** That a writer uses a phrase at all says more than how often. */
export function damp(count: number): number {
  return count < SMALL_COUNTS.length ? SMALL_COUNTS[count | 0] : power(count);
}

/** Texts of one class are compared with the same average text. */
export function lengthClassOf(tokenCount: number): number {
  return Math.round(Math.log(Math.max(SHORTEST, tokenCount)) / CLASS_STEP);
}

/** A feature's uses for each token, on the same scale as the classes of length. */
export function rateClassOf(rate: number): number {
  return Math.round(Math.log(rate) / CLASS_STEP);
}

export const RAREST_CLASS = -150;

/** By the sum of a rate's class and a length's, from the rarest. */
const DAMPED_MEANS = Float64Array.from({ length: -2 * RAREST_CLASS }, (_, index) => {
  const uses = Math.exp(CLASS_STEP * (index + RAREST_CLASS));
  const chance = -Math.expm1(-uses);
  return chance * power(uses / chance);
});

/** About the mean of the damped count, if uses come by a Poisson law. */
export function expectedCount(rateClass: number, lengthClass: number): number {
  return DAMPED_MEANS[rateClass + lengthClass - RAREST_CLASS];
}
