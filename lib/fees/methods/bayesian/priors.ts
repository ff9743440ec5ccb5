// The weak priors that the three models share. docs/methods.md says why each was chosen.

/** Noise is expected to be about this part of a score, give or take a factor of e. */
export const TYPICAL_NOISE = 0.25;
/** No rating is taken as more exact than this, or ballots that agree would have no posterior. */
export const LEAST_NOISE = 0.01;
/** The standard deviation of the log noise among firms, in the models of log ratios. */
export const FIRM_NOISE_SPREAD = 0.4;
/** An inverse-gamma prior draws a variance to the common one as if by this many ratings. */
export const PRIOR_DEGREES = 4;
/**
 * A ballot pulls on the shares with its whole weight, but counts at most this many times as
 * evidence of how small the noise is: its copies agree with each other only because they are copies.
 */
export const MOST_NOISE_WEIGHT = 3;
/** The shape of the LKJ prior on the errors' correlations, as in Cheng's appendix. */
export const CORRELATION_SHAPE = 4;
/** This part of each error's variance is correlated with nothing. */
export const INDEPENDENT_PART = 0.1;
/** Above this, there are too many pairs of firms to learn a correlation for each. */
export const MOST_CORRELATED_FIRMS = 30;
