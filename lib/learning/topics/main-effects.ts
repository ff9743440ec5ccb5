import { addTo } from "@/lib/numerics/vectors";
import type { TensorFlow } from "../tensorflow";
import { FactoredFrequencies } from "./expected-counts";
import { rowOf, type TopicModel } from "./model";
import { LEAST_EXPECTED, sparseDeviation } from "./sparse-deviation";

const SMOOTHING = 0.5;

/** What an E step has found. */
export interface Evidence {
  /** A row for each topic, or each cell, and a column for each word. */
  topicCounts: Float32Array;
  cellCounts: Float32Array;
  /** A row for each cell: the number of its words in each topic. */
  sizes: Float32Array;
  dispersions: Float32Array;
}

/** A dense topic's deviation. It stays finite for an unseen word, which can then still move in. */
export function smoothDeviation(observed: number, expected: number): number {
  const added = SMOOTHING * Math.min(1, expected) + LEAST_EXPECTED;
  return Math.log((observed + added) / (expected + added));
}

/**
 * The M step for all but the interactions. Each normaliser is held while the words move, which
 * bounds the likelihood from below and makes the Hessian diagonal.
 */
export class MainEffects {
  constructor(
    private readonly tf: TensorFlow,
    private readonly model: TopicModel,
    private readonly evidence: Evidence,
  ) {}

  updateBackground(): void {
    const { observed, expected } = this.countsOfCells(1, () => 0);
    this.model.background = this.model.background.map(
      (share, word) => share * Math.exp(smoothDeviation(observed[word], expected[word])),
    );
  }

  updateLabels(): void {
    const { regions, periods, regionCount, periodCount, background } = this.model;
    const labels: [Float32Array, number, (cell: number) => number][] = [
      [regions, regionCount, (cell) => Math.floor(cell / periodCount)],
      [periods, periodCount, (cell) => cell % periodCount],
    ];
    for (const [deviations, labelCount, labelOf] of labels) {
      if (labelCount === 1) continue;
      refit(deviations, this.countsOfCells(labelCount, labelOf), (observed, expected, at) =>
        sparseDeviation(observed, expected, this.evidence.dispersions[at % background.length]),
      );
    }
  }

  updateTopics(isSparse: boolean): void {
    refit(this.model.topics, this.counts("topic"), (observed, expected) =>
      isSparse ? sparseDeviation(observed, expected, 1) : smoothDeviation(observed, expected),
    );
  }

  private counts(by: "topic" | "cell"): Counts {
    const { sizes, topicCounts, cellCounts } = this.evidence;
    const expected = new FactoredFrequencies(this.tf, this.model).expected(sizes, by);
    return { observed: by === "topic" ? topicCounts : cellCounts, expected };
  }

  private countsOfCells(groupCount: number, groupOf: (cell: number) => number): Counts {
    const width = this.model.background.length;
    const grouped = (byCell: Float32Array): Float32Array => {
      const sums = new Float32Array(groupCount * width);
      this.model.interactions.forEach((_, cell) =>
        addTo(rowOf(sums, groupOf(cell), width), rowOf(byCell, cell, width)),
      );
      return sums;
    };
    const { observed, expected } = this.counts("cell");
    return { observed: grouped(observed), expected: grouped(expected) };
  }
}

interface Counts {
  observed: Float32Array;
  expected: Float32Array;
}

/** `fit` is given the count that would be expected without the deviation. */
function refit(
  deviations: Float32Array,
  { observed, expected }: Counts,
  fit: (observed: number, expected: number, at: number) => number,
): void {
  for (let at = 0; at < deviations.length; at++) {
    const without = deviations[at] === 0 ? expected[at] : expected[at] / Math.exp(deviations[at]);
    deviations[at] = fit(observed[at], Math.max(LEAST_EXPECTED, without), at);
  }
}
