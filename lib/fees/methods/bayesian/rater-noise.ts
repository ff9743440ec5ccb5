import { PRIOR_DEGREES } from "./priors";

/** What a ballot's misfit costs. The misfit is the squared Mahalanobis length of its log ratios' errors. */
export interface RaterNoise {
  logDensity(misfit: number, ratioCount: number): number;
  /** The ballot's expected precision against a typical one: -2 times the slope of `logDensity`. */
  precision(misfit: number, ratioCount: number): number;
}

/** Cheng's section 2.4.2: all raters are alike. */
export const EQUAL_RATERS: RaterNoise = {
  logDensity: (misfit) => -misfit / 2,
  precision: () => 1,
};

/**
 * Cheng's section 2.4.3: each rater has its own multiple of the covariance. That has an
 * inverse-gamma prior and is integrated out, which leaves a multivariate Student's t.
 */
export const UNEQUAL_RATERS: RaterNoise = {
  logDensity: (misfit, ratioCount) =>
    (-(PRIOR_DEGREES + ratioCount) * Math.log(PRIOR_DEGREES + misfit)) / 2,
  precision: (misfit, ratioCount) => (PRIOR_DEGREES + ratioCount) / (PRIOR_DEGREES + misfit),
};
