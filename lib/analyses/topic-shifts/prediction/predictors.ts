import { type SparseRows, stackRows } from "@/lib/learning/sparse-rows";
import type { TopicFit } from "@/lib/learning/topics/fit-topics";
import { learnLabelWeights, predictCells } from "@/lib/learning/topics/joint-prediction";
import type { Computation } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { indexOfLargest } from "@/lib/numerics/vectors";
import type { Corpus } from "../reading/read-corpus";
import { classMargins, labelsOf } from "./class-margins";
import type { PredictorName } from "./predictor-names";
import { stackedChances } from "./stacked";
import { tfIdf } from "./tf-idf";

export interface Training {
  corpus: Corpus;
  fit: TopicFit;
}

/** Gives a cell for each row of `asked`. */
type Predictor = (
  training: Training,
  asked: SparseRows,
  computation: Computation,
) => Promise<number[]>;

export function bestCells([regions, periods]: number[][][]): number[] {
  return regions.map(
    (scores, row) => indexOfLargest(scores) * periods[row].length + indexOfLargest(periods[row]),
  );
}

export const PREDICTORS: Record<PredictorName, Predictor> = {
  default: async (...given) => bestCells((await stackedChances(...given)).asked),

  paper: async ({ corpus: { data }, fit: { model } }, asked) =>
    predictCells(model, await learnLabelWeights(model, data), data, asked),

  sage: ({ corpus: { data }, fit: { sage } }, asked) => predictCells(sage, [1, 1], data, asked),

  async svm({ corpus: { data } }, asked, { seed }) {
    const features = tfIdf(stackRows(data.counts, asked), data.counts);
    const training = [...data.cells.keys()];
    const scored = Array.from(
      { length: asked.starts.length - 1 },
      (_, row) => training.length + row,
    );
    return bestCells(
      labelsOf(data).map((label) =>
        classMargins(features, label, training, scored, new Random(seed)),
      ),
    );
  },
};
