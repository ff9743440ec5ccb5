import { addRow, rowProduct } from "@/lib/learning/sparse-rows";
import { rowOf } from "@/lib/learning/topics/model";
import { LEAST_EXPECTED, sparseDeviation } from "@/lib/learning/topics/sparse-deviation";
import type { Unlabelled } from "@/lib/learning/topics/unlabelled";
import { addTo, dot } from "@/lib/numerics/vectors";
import type { Label } from "./class-margins";

/**
 * For each scored row, each class's log likelihood below the best, under sparse deviations that
 * are fitted again to the training rows alone. Each word counts less the burstier it is.
 */
export function deviationScores(
  { counts, sizes, frequencies }: Unlabelled,
  dispersions: Float32Array,
  { classes, classCount }: Label,
  training: number[],
  scored: number[],
): number[][] {
  const { width } = counts;
  const topics = Array.from({ length: frequencies.length / width }, (_, topic) =>
    rowOf(frequencies, topic, width),
  );
  const scorers = Array.from({ length: classCount }, (_, own) => {
    const observed = new Float64Array(width);
    const topicSizes = new Float64Array(topics.length);
    for (const row of training.filter((each) => classes[each] === own)) {
      addRow(counts, row, 1, observed);
      addTo(topicSizes, rowOf(sizes, row, topics.length));
    }
    const deviations = observed.map((count, word) => {
      let expected = LEAST_EXPECTED;
      for (let topic = 0; topic < topics.length; topic++)
        expected += topicSizes[topic] * topics[topic][word];
      return sparseDeviation(count, expected, dispersions[word]);
    });
    const gains = deviations.map((deviation, word) => deviation / dispersions[word]);
    const extraUses = deviations.map(
      (deviation, word) => (Math.exp(deviation) - 1) / dispersions[word],
    );
    const costs = topics.map((topic) => dot(topic, extraUses));
    return (row: number): number =>
      rowProduct(counts, row, gains) - dot(rowOf(sizes, row, topics.length), costs);
  });
  return scored.map((row) => {
    const scores = scorers.map((score) => score(row));
    const best = Math.max(...scores);
    // Words are not independent, so a long opinion's lead means less than it seems.
    return scores.map((score) => -Math.sqrt(1 + best - score));
  });
}
