import { sum } from "@/lib/numerics/vectors";
import type { SparseRows } from "../sparse-rows";
import { inferTopics } from "./infer-topics";
import { cellFrequencies, NO_INTERACTIONS, type TopicModel, topicFactors } from "./model";

const ROUNDS = 15;

/** Documents as the topics alone see them, with nothing known of their region or period. */
export interface Unlabelled {
  counts: SparseRows;
  /** A row for each document: the number of its words in each topic. */
  sizes: Float32Array;
  /** A row for each topic: its word frequencies. */
  frequencies: Float32Array;
}

export async function inferUnlabelled(model: TopicModel, counts: SparseRows): Promise<Unlabelled> {
  const { topicCount } = model;
  const { starts, values, width } = counts;
  const { frequencies } = cellFrequencies(
    topicFactors(model),
    new Float32Array(width).fill(1),
    NO_INTERACTIONS,
  );
  const sizes = new Float32Array((starts.length - 1) * topicCount);
  for (let row = 0; row + 1 < starts.length; row++) {
    sizes.fill(
      sum(values, starts[row], starts[row + 1]) / topicCount,
      row * topicCount,
      (row + 1) * topicCount,
    );
  }
  await inferTopics(counts, frequencies, sizes, ROUNDS);
  return { counts, sizes, frequencies };
}
