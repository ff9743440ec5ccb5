export const MOST_OPINIONS = 200_000;
/** Distinct words in each opinion, summed: about 25,000 opinions of the usual length. */
export const MOST_ENTRIES = 30_000_000;
export const MOST_REGIONS = 100;
export const MOST_PERIODS = 20;
export const MOST_TOPICS = 100;
export const MOST_WORDS = 32_768;
/** Regions times periods times topics times words: the work of each pass beyond reading the corpus. */
export const MOST_INTERACTIONS = 500_000_000;
export const FEWEST_OPINIONS = 10;
export const MOST_CATEGORIES = 200;
