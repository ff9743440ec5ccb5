import type { SparseRows } from "@/lib/learning/sparse-rows";
import type { Computation } from "@/lib/numerics/computation";
import { accuracyOf, type Accuracy } from "./compare";
import type { PredictorName } from "./predictor-names";
import { bestCells, PREDICTORS, type Training } from "./predictors";
import { stackedChances } from "./stacked";

export interface Prediction {
  id: string;
  region: string;
  /** Its place in the list of periods. */
  period: number;
  /** Only the default predictor gives these. */
  regionProbability?: number;
  periodProbability?: number;
}

/** Only the default predictor learns its accuracy on the way. */
export async function placeOpinions(
  training: Training,
  { ids, counts }: { ids: string[]; counts: SparseRows },
  predictor: PredictorName,
  computation: Computation,
): Promise<{ predictions: Prediction[]; accuracy?: Accuracy }> {
  const { data, regions } = training.corpus;
  const stacked =
    predictor === "default" ? await stackedChances(training, counts, computation) : undefined;
  const cells = stacked
    ? bestCells(stacked.asked)
    : await PREDICTORS[predictor](training, counts, computation);
  const predictions = cells.map((cell, row) => {
    const [region, period] = [Math.floor(cell / data.periodCount), cell % data.periodCount];
    const chances = stacked && {
      regionProbability: stacked.asked[0][row][region],
      periodProbability: stacked.asked[1][row][period],
    };
    return { id: ids[row], region: regions[region], period, ...chances };
  });
  return {
    predictions,
    accuracy: stacked && accuracyOf("default", data, bestCells(stacked.heldOut)),
  };
}
