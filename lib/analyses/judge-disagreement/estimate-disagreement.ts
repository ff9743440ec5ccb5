import { binnedRows, indices } from "@/lib/learning/ensemble/binned-rows";
import { crossFit } from "@/lib/learning/ensemble/cross-fit";
import { LEARNER_NAMES, scatter } from "@/lib/learning/ensemble/stack";
import type { Computation } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { stage } from "@/lib/numerics/stage";
import { mean } from "@/lib/numerics/vectors";
import type { Estimate } from "../findings";
import { centredWithin, type Court } from "./court";
import { type Effects, estimateEffects, quintileEffects } from "./effects";
import { dealFolds } from "./folds";
import quantilesTask from "./quantiles.task";
import { slope } from "./regression";

/**
 * Each outcome helps to rank the other folds' panels, as theirs help to rank its own. Where judges
 * don't matter every pair of cases thus counts twice, which doubles the variance. This is the root
 * of two, rounded up.
 */
export const WIDENING = 1.5;

export interface Disagreement extends Effects {
  /** The top fifth against the bottom, with panels ranked by their judges' overall rates. */
  ordinaryGap: Estimate;
  /** The slope of the quantiles on the cases' own chances of the outcome. It should be near zero. */
  quantileCheck: Estimate;
  /** Each with the number of folds in which screening kept it. */
  screened: { feature: string; folds: number }[];
  learners: { name: string; caseWeight: number; panelWeight: number }[];
}

/** By case. */
export interface Ranking {
  quantiles: Float64Array;
  ordinaryQuantiles: Float64Array;
  /** The outcome, less what the case's features and stratum predict. */
  residuals: Float64Array;
}

export async function estimateDisagreement(
  court: Court,
  computation: Computation,
): Promise<{ disagreement: Disagreement; ranking: Ranking }> {
  const { outcomes, caseColumns } = court;
  const random = new Random(computation.seed, 2);
  const { folds, cells } = dealFolds(court.stratumOf, random);
  const items = indices(outcomes.length);
  const rows = binnedRows(caseColumns.map((column) => ({ column, items })));
  const { predictions: chances, weights } = await crossFit(
    { rows, values: outcomes, folds },
    "Predicting outcomes from the cases alone",
    { ...stage(computation, 0, 0.3), seed: random.below(2 ** 32) },
  );
  const residuals = centredWithin(
    cells,
    outcomes.map((outcome, item) => outcome - chances[item]),
  );

  const seed = random.below(2 ** 32);
  const inputs = [...new Set(folds)].map((fold) => ({ court, residuals, folds, fold, seed }));
  const fits = await computation.map(quantilesTask, inputs, (done) =>
    computation.progress(0.3 + (0.7 * done) / inputs.length, "Ranking the panels for each case"),
  );
  const quantiles = new Float64Array(items.length);
  const ordinaryQuantiles = new Float64Array(items.length);
  for (const fit of fits) {
    scatter(fit.quantiles, fit.held, quantiles);
    scatter(fit.ordinaryQuantiles, fit.held, ordinaryQuantiles);
  }

  const sample = { values: residuals, cells, widening: WIDENING };
  const disagreement = {
    ...estimateEffects(sample, quantiles),
    ordinaryGap: quintileEffects(sample, ordinaryQuantiles)[3],
    quantileCheck: slope({ values: quantiles, cells, widening: 1 }, chances),
    screened: caseColumns
      .map(({ name }, at) => ({
        feature: name,
        folds: fits.filter(({ features }) => features.includes(at)).length,
      }))
      .filter((one) => one.folds > 0)
      .sort((one, two) => two.folds - one.folds),
    learners: LEARNER_NAMES.map((name, at) => ({
      name,
      caseWeight: weights[at],
      panelWeight: mean(fits.map(({ shares }) => shares[at])),
    })),
  };
  return { disagreement, ranking: { quantiles, ordinaryQuantiles, residuals } };
}
