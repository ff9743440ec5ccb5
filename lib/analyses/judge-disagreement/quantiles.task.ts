import { pick } from "@/lib/learning/ensemble/binned-rows";
import { fitRidge } from "@/lib/learning/ensemble/penalised-linear";
import { fitStack, learnersWith, splitAt } from "@/lib/learning/ensemble/stack";
import type { Task } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import type { Court } from "./court";
import { interactionLearner, pairRows, screenFeatures } from "./panel-model";
import { rankPanels } from "./rank-panels";

interface Input {
  court: Court;
  residuals: Float64Array;
  folds: Int32Array;
  fold: number;
  seed: number;
}

interface Output {
  held: Int32Array;
  quantiles: Float64Array;
  /** From the judges' overall rates alone. */
  ordinaryQuantiles: Float64Array;
  features: number[];
  shares: number[];
}

/** The modified S-learner, for one fold. Screening and weights see none of the fold's outcomes. */
const task: Task<Input, Output> = {
  path: "analyses/judge-disagreement/quantiles",
  async run({ court, residuals, folds, fold, seed }) {
    const random = new Random(seed, fold);
    const { training, held } = splitAt(folds, fold);
    const panels = training.map((item) => court.panelOf[item]);
    const targets = pick(residuals, training);
    const allRows = pairRows(court, [...court.caseColumns.keys()], training, panels);
    const features = screenFeatures(court, allRows, targets);
    const rows = pairRows(court, features, training, panels);
    const learners = learnersWith(interactionLearner(court));
    const { model, shares } = await fitStack(learners, rows, targets, random);
    const ordinary = fitRidge(rows, targets, [{ field: rows.fields[0] }]);
    return {
      held,
      quantiles: rankPanels(court, { model, features }, held, random),
      ordinaryQuantiles: rankPanels(court, { model: ordinary, features: [] }, held, random),
      features,
      shares,
    };
  },
};

export default task;
