export const MAX_CASES = 200_000;
export const MAX_CITATIONS = 5_000_000;
export const MAX_VOTES = 1_000_000;
export const MAX_JUSTICES = 1_000;
/** Distinct line-ups of majority and dissent. A number is kept for each two of them. */
export const MAX_LINE_UPS = 8_000;
/** The sampler visits every pair of cases at each step. */
export const MAX_SAMPLED_CASES = 2_000;
/** Draws times parameters, all of which the sampler keeps. */
export const MAX_SAMPLED_VALUES = 50_000_000;
export const MAX_PENDING_CASES = 10_000;
export const MAX_OPINION_CHARACTERS = 5_000_000;
