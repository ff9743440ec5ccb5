import { SparseRowsBuilder } from "@/lib/learning/sparse-rows";
import {
  cellFactors,
  cellFrequencies,
  type LabelledCounts,
  rowOf,
  type TopicModel,
  topicFactors,
} from "@/lib/learning/topics/model";
import type { Random } from "@/lib/numerics/random";

/** Most documents then have two or three topics. */
const TOPICS_IN_A_DOCUMENT = 2;

/** Draws documents by the paper's generative story, dealing them to the cells in turn. */
export function simulateCorpus(
  model: TopicModel,
  documentCount: number,
  meanLength: number,
  random: Random,
): LabelledCounts {
  const { topicCount, regionCount, periodCount, interactions } = model;
  const wordCount = model.background.length;
  const [ofTopics, ofCells] = [topicFactors(model), cellFactors(model)];
  const wordLadders = interactions.map((own, cell) => {
    const { frequencies } = cellFrequencies(ofTopics, rowOf(ofCells, cell, wordCount), own);
    return Array.from({ length: topicCount }, (_, topic) =>
      runningSums(rowOf(frequencies, topic, wordCount)),
    );
  });

  const rows = new SparseRowsBuilder();
  const cells = Int32Array.from(
    { length: documentCount },
    (_, document) => document % interactions.length,
  );
  for (const cell of cells) {
    const shares = Array.from({ length: topicCount }, () =>
      random.gamma(TOPICS_IN_A_DOCUMENT / topicCount),
    );
    const topicLadder = runningSums(shares);
    const counts = new Int32Array(wordCount);
    for (let left = meanLength * (0.5 + random.uniform()); left > 0; left--) {
      counts[draw(wordLadders[cell][draw(topicLadder, random)], random)]++;
    }
    counts.forEach((count, word) => rows.add(word, count));
    rows.endRow();
  }
  return { counts: rows.build(wordCount), cells, regionCount, periodCount };
}

function runningSums(weights: ArrayLike<number>): Float64Array {
  let sum = 0;
  return Float64Array.from(weights, (weight) => (sum += weight));
}

function draw(ladder: Float64Array, random: Random): number {
  const height = random.uniform() * ladder[ladder.length - 1];
  let [low, high] = [0, ladder.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ladder[middle] < height) low = middle + 1;
    else high = middle;
  }
  return low;
}
