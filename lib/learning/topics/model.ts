import type { SparseRows } from "../sparse-rows";

/** A cell is one region in one period, numbered `region * periodCount + period`. */
export interface LabelledCounts {
  /** A row for each document, and a column for each word. */
  counts: SparseRows;
  cells: Int32Array;
  regionCount: number;
  periodCount: number;
}

/** The deviations of one cell that are not zero. A place is `topic * wordCount + word`. */
export interface Interactions {
  places: Int32Array;
  values: Float32Array;
}

export const NO_INTERACTIONS: Interactions = {
  places: new Int32Array(),
  values: new Float32Array(),
};

/**
 * The sparse mixed-effects model of Wang, Mayfield, Naidu and Dittmar (2012), section 4. A word's
 * log frequency is its background's plus a deviation each for topic, region, period and all three.
 */
export interface TopicModel {
  topicCount: number;
  regionCount: number;
  periodCount: number;
  /** Each word's frequency before any deviation: about its share of the corpus. */
  background: Float32Array;
  /** These three have a row for each topic, region or period, and a column for each word. */
  topics: Float32Array;
  regions: Float32Array;
  periods: Float32Array;
  interactions: Interactions[];
}

/** How much of the region's and the period's deviations counts: the paper's lambdas. */
export type LabelWeights = [region: number, period: number];

export function rowOf(matrix: Float32Array, row: number, width: number): Float32Array {
  return matrix.subarray(row * width, (row + 1) * width);
}

/** The word frequencies of each topic in no region or period, up to a factor a topic. */
export function topicFactors({ background, topics }: TopicModel): Float32Array {
  const factors = new Float32Array(topics.length);
  for (let first = 0; first < topics.length; first += background.length) {
    for (let word = 0; word < background.length; word++) {
      const deviation = topics[first + word];
      factors[first + word] = background[word] * (deviation === 0 ? 1 : Math.exp(deviation));
    }
  }
  return factors;
}

/** A row for each cell: what its region and period together multiply each word's frequency by. */
export function cellFactors(
  { background, regions, periods, regionCount, periodCount }: TopicModel,
  [regionWeight, periodWeight]: LabelWeights = [1, 1],
): Float32Array {
  const wordCount = background.length;
  const ofRegions = regions.map((deviation) => Math.exp(regionWeight * deviation));
  const ofPeriods = periods.map((deviation) => Math.exp(periodWeight * deviation));
  const factors = new Float32Array(regionCount * periodCount * wordCount);
  for (let region = 0, at = 0; region < regionCount; region++) {
    for (let period = 0; period < periodCount; period++) {
      for (let word = 0; word < wordCount; word++) {
        factors[at++] = ofRegions[region * wordCount + word] * ofPeriods[period * wordCount + word];
      }
    }
  }
  return factors;
}

/** A row for each topic: its word frequencies in one cell, and what they summed to before. */
export function cellFrequencies(
  ofTopics: Float32Array,
  ofCell: Float32Array,
  { places, values }: Interactions,
): { frequencies: Float32Array; normalizers: Float64Array } {
  const wordCount = ofCell.length;
  const frequencies = ofTopics.slice();
  places.forEach((place, at) => (frequencies[place] *= Math.exp(values[at])));
  const normalizers = new Float64Array(ofTopics.length / wordCount);
  for (let topic = 0; topic < normalizers.length; topic++) {
    const row = rowOf(frequencies, topic, wordCount);
    let sum = 0;
    for (let word = 0; word < wordCount; word++) sum += row[word] *= ofCell[word];
    for (let word = 0, inverse = 1 / sum; word < wordCount; word++) row[word] *= inverse;
    normalizers[topic] = sum;
  }
  return { frequencies, normalizers };
}

export function shareOfZeros({ topics, regions, periods, interactions }: TopicModel): number {
  let filled = interactions.reduce((sum, { values }) => sum + values.length, 0);
  for (const deviations of [topics, regions, periods]) {
    for (const deviation of deviations) if (deviation !== 0) filled++;
  }
  return 1 - filled / (topics.length * (1 + interactions.length) + regions.length + periods.length);
}
