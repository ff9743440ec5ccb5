import { selectRows } from "@/lib/learning/sparse-rows";
import { fitTopics } from "@/lib/learning/topics/fit-topics";
import type { LabelledCounts } from "@/lib/learning/topics/model";
import type { Computation } from "@/lib/numerics/computation";
import { stage } from "@/lib/numerics/stage";
import { mean } from "@/lib/numerics/vectors";
import type { Corpus } from "../reading/read-corpus";
import { classSizes, labelsOf } from "./class-margins";
import { FOLD_COUNT, split } from "./folds";
import { PREDICTOR_NAMES, type PredictorName } from "./predictor-names";
import { PREDICTORS } from "./predictors";

/** The share of opinions placed rightly. */
export interface Accuracy {
  predictor: PredictorName | "commonest";
  region: number;
  period: number;
}

export function accuracyOf(
  predictor: Accuracy["predictor"],
  data: LabelledCounts,
  cells: number[],
): Accuracy {
  const guesses = labelsOf({ ...data, cells: Int32Array.from(cells) });
  const [region, period] = labelsOf(data).map(({ classes }, label) =>
    mean(classes.map((own, row) => Number(own === guesses[label].classes[row]))),
  );
  return { predictor, region, period };
}

export function commonestAccuracy(data: LabelledCounts): Accuracy {
  const [region, period] = labelsOf(data).map(
    (label) => Math.max(...classSizes(label)) / data.cells.length,
  );
  return { predictor: "commonest", region, period };
}

/** Each fold is predicted by a model fitted anew without it. */
export async function comparePredictors(
  corpus: Corpus,
  folds: number[],
  topicCount: number,
  computation: Computation,
): Promise<Accuracy[]> {
  const { data, opinions } = corpus;
  const names = Object.keys(PREDICTOR_NAMES) as PredictorName[];
  const cells = names.map((): number[] => []);
  for (let fold = 0; fold < FOLD_COUNT; fold++) {
    const [rows, heldOut] = split(folds, fold);
    const own = {
      ...corpus,
      opinions: rows.map((row) => opinions[row]),
      data: {
        ...data,
        counts: selectRows(data.counts, rows),
        cells: Int32Array.from(rows, (row) => data.cells[row]),
      },
    };
    const part = (from: number, to: number): Computation =>
      stage(computation, (fold + from) / FOLD_COUNT, (fold + to) / FOLD_COUNT);
    const training = { corpus: own, fit: await fitTopics(own.data, topicCount, part(0, 0.65)) };
    for (const [at, name] of names.entries()) {
      const guesses = await PREDICTORS[name](
        training,
        selectRows(data.counts, heldOut),
        part(0.65, 1),
      );
      heldOut.forEach((row, place) => (cells[at][row] = guesses[place]));
    }
  }
  return names.map((name, at) => accuracyOf(name, data, cells[at]));
}
