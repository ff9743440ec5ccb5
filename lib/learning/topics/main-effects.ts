import { addTo } from "@/lib/numerics/vectors";
import type { TensorFlow } from "../tensorflow";
import { FactoredFrequencies } from "./expected-counts";
import { rowOf, type TopicModel } from "./model";
import { sparseDeviation } from "./sparse-deviation";

const SMOOTHING = 0.5;
const LEAST_EXPECTED = 1e-9;

/** What an E step has found. */
export interface Evidence {
  /** A row for each topic, or each cell, and a column for each word. */
  topicCounts: Float32Array;
  cellCounts: Float32Array;
  /** A row for each cell: the number of its words in each topic. */
  sizes: Float32Array;
  dispersions: Float32Array;
}

/**
 * The M step for topics. Each normaliser is held while the words move, which bounds the likelihood
 * from below and makes the Hessian diagonal.
 */
export function updateTopics(
  tf: TensorFlow,
  model: TopicModel,
  evidence: Evidence,
  isSparse: boolean,
): void {
  const { topics } = model;
  const { topicCounts, sizes } = evidence;
  const expected = new FactoredFrequencies(tf, model).byTopic(sizes);
  for (let at = 0; at < topics.length; at++) {
    const without = withoutDeviation(expected[at], topics[at]);
    topics[at] = isSparse
      ? sparseDeviation(topicCounts[at], without, 1)
      : smoothDeviation(topicCounts[at], without);
  }
}

/** The M step for regions, and then for periods. */
export function updateLabels(tf: TensorFlow, model: TopicModel, evidence: Evidence): void {
  const { periodCount, background } = model;
  const labels: [Float32Array, (cell: number) => number][] = [
    [model.regions, (cell) => Math.floor(cell / periodCount)],
    [model.periods, (cell) => cell % periodCount],
  ];
  for (const [deviations, labelOf] of labels) {
    if (deviations.length === background.length) continue;
    const byLabel = (byCell: Float32Array): Float32Array => {
      const sums = new Float32Array(deviations.length);
      model.interactions.forEach((_, cell) => {
        addTo(
          rowOf(sums, labelOf(cell), background.length),
          rowOf(byCell, cell, background.length),
        );
      });
      return sums;
    };
    const observed = byLabel(evidence.cellCounts);
    const expected = byLabel(new FactoredFrequencies(tf, model).byCell(evidence.sizes));
    for (let at = 0; at < deviations.length; at++) {
      const dispersion = evidence.dispersions[at % background.length];
      deviations[at] = sparseDeviation(
        observed[at],
        withoutDeviation(expected[at], deviations[at]),
        dispersion,
      );
    }
  }
}

/** A dense topic's deviation. It stays finite for an unseen word, which can then still move in. */
export function smoothDeviation(observed: number, expected: number): number {
  const added = SMOOTHING * Math.min(1, expected) + LEAST_EXPECTED;
  return Math.log((observed + added) / (expected + added));
}

function withoutDeviation(expected: number, deviation: number): number {
  return Math.max(LEAST_EXPECTED, deviation === 0 ? expected : expected / Math.exp(deviation));
}
