import type { Task } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import type { BinnedRows, Learner } from "./binned-rows";
import { fitRidge } from "./penalised-linear";
import { learnersWith, predictHeldOut, splitAt } from "./stack";
import { factorsOf } from "./terms";

interface Input {
  rows: BinnedRows;
  targets: Float64Array;
  folds: Int32Array;
  fold: number;
  seed: number;
}

const fitMainEffects: Learner = (rows, targets) =>
  fitRidge(rows, targets, rows.fields.flatMap(factorsOf));

const task: Task<Input, Float64Array[]> = {
  path: "learning/ensemble/held-out",
  run: ({ rows, targets, folds, fold, seed }) =>
    predictHeldOut(
      learnersWith(fitMainEffects),
      { rows, targets, ...splitAt(folds, fold) },
      new Random(seed, fold),
    ),
};

export default task;
