// Apart from the fit, because the browser needs these to place an opinion.

export const IDEOLOGY_PRIOR_SCALE = 1;
/** Taken off each similarity, so that an unknown one is zero. Only the intercept's meaning changes. */
export const EVEN_CHANCE = 0.5;

export interface Ideology {
  intercept: number;
  /** For each line-up, or each case. Which end is which means nothing. */
  positions: Float64Array;
}

/** Equation 5a, with the logit that the text leaves out: that a justice votes alike in two cases. */
export function agreementLogOdds(intercept: number, first: number, second: number): number {
  return intercept - (first - second) * (first - second);
}
