import type { Computation } from "@/lib/numerics/computation";
import { mean } from "@/lib/numerics/vectors";
import type { BinnedRows } from "./binned-rows";
import heldOut from "./held-out.task";
import { blend, LEARNER_NAMES, scatter, splitAt, stackWeights } from "./stack";

/** The stacked ensemble's prediction for each row, from learners that never saw the row's fold. */
export async function crossFit(
  data: { rows: BinnedRows; values: Float64Array; folds: Int32Array },
  message: string,
  { map, seed, progress }: Computation,
): Promise<{ predictions: Float64Array; weights: number[] }> {
  const { rows, values, folds } = data;
  const centre = mean(values);
  const targets = values.map((value) => value - centre);
  const inputs = [...new Set(folds)].map((fold) => ({ rows, targets, folds, fold, seed }));
  const outputs = await map(heldOut, inputs, (done) => progress(done / inputs.length, message));
  const byLearner = LEARNER_NAMES.map(() => new Float64Array(rows.count));
  outputs.forEach((own, at) => {
    const { held } = splitAt(folds, inputs[at].fold);
    own.forEach((predictions, learner) => scatter(predictions, held, byLearner[learner]));
  });
  const weights = [...stackWeights(byLearner, targets)];
  return { predictions: blend(byLearner, weights).map((value) => value + centre), weights };
}
