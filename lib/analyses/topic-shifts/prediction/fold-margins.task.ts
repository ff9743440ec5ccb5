import { type SparseRows, SparseRowsBuilder } from "@/lib/learning/sparse-rows";
import type { Unlabelled } from "@/lib/learning/topics/unlabelled";
import type { Task } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { sum } from "@/lib/numerics/vectors";
import { classMargins, type Label } from "./class-margins";
import { deviationScores } from "./deviation-scores";
import { TopicRegression } from "./telling-words";
import { unitRows } from "./tf-idf";

interface Input {
  features: SparseRows;
  /** The same rows as `features`. */
  documents: Unlabelled;
  dispersions: Float32Array;
  labels: Label[];
  training: number[];
  scored: number[];
  seed: number;
}

/** For each label, scored row and class: its scores by weighted words, plain words, topics and deviations. */
export type FoldMargins = number[][][][];

const foldMargins: Task<Input, FoldMargins> = {
  path: "analyses/topic-shifts/prediction/fold-margins",
  run({ features, documents, dispersions, labels, training, scored, seed }) {
    const { sizes } = documents;
    const random = new Random(seed);
    const rowCount = features.starts.length - 1;
    const topicCount = sizes.length / rowCount;
    const topicRows = new SparseRowsBuilder();
    const topics = Array.from({ length: rowCount }, (_, row) => {
      const own = sizes.subarray(row * topicCount, (row + 1) * topicCount);
      const length = 1 + sum(own);
      const roots = Array.from(own, (size) => Math.sqrt(size / length));
      roots.forEach((root, topic) => topicRows.add(topic, root));
      topicRows.endRow();
      return Float64Array.of(...roots, 1);
    });
    const regression = new TopicRegression(features, topics, training);
    return labels.map((label) => {
      const weighted = unitRows(features, regression.tellingness(label.classes, label.classCount));
      const scores = [
        ...[weighted, features, topicRows.build(topicCount)].map((own) =>
          classMargins(own, label, training, scored, random),
        ),
        deviationScores(documents, dispersions, label, training, scored),
      ];
      return scores[0].map((margins, row) =>
        margins.map((_, each) => scores.map((own) => own[row][each])),
      );
    });
  },
};

export default foldMargins;
