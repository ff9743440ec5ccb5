import {
  type Choice,
  choiceProbabilities,
  fitConditionalLogit,
} from "@/lib/learning/conditional-logit";
import { type SparseRows, stackRows } from "@/lib/learning/sparse-rows";
import { fitBlindTopics } from "@/lib/learning/topics/fit-topics";
import { inferUnlabelled } from "@/lib/learning/topics/unlabelled";
import type { Computation } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { stage } from "@/lib/numerics/stage";
import { indexOfLargest } from "@/lib/numerics/vectors";
import { classSizes, labelsOf } from "./class-margins";
import foldMargins from "./fold-margins.task";
import { FOLD_COUNT, makeFolds, split } from "./folds";
import { periodsByLatestYear } from "./latest-year";
import type { Training } from "./predictors";
import { tfIdf } from "./tf-idf";

const NEGLIGIBLE = 1e-3;

/** For each opinion, the chance of each class. */
export type Chances = [regions: number[][], periods: number[][]];

/** No score may count against its class: in a small corpus, that would learn who is in each fold. */
function fitWeights(choices: Choice[]): number[] {
  const priors = choices[0].alternatives[0].map(() => ({ mean: 0, deviation: 1 }));
  for (;;) {
    const weights = fitConditionalLogit(choices, priors);
    const worst = indexOfLargest(weights.map((weight) => -weight));
    if (weights[worst] > -NEGLIGIBLE) return weights.map((weight) => Math.max(0, weight));
    priors[worst].deviation = NEGLIGIBLE * NEGLIGIBLE;
  }
}

/**
 * The default predictor. A logit, fitted on held-out folds, combines linear machines on the words
 * and the topics, the likelihood under the model's deviations, and the latest year mentioned.
 */
export async function stackedChances(
  { corpus, fit }: Training,
  asked: SparseRows,
  computation: Computation,
): Promise<{ heldOut: Chances; asked: Chances }> {
  const { data, opinions, words, periods } = corpus;
  const counts = stackRows(data.counts, asked);
  const { seed, map, progress } = stage(computation, 0.5, 1);
  const blind = await fitBlindTopics(data, fit.model.topicCount, stage(computation, 0, 0.5));
  const documents = await inferUnlabelled(blind.model, counts);
  const { dispersions } = blind.evidence;
  const labels = labelsOf(data);
  const all = Array.from({ length: counts.starts.length - 1 }, (_, row) => row);
  const { folds } = makeFolds(opinions, new Random(seed));
  const splits = Array.from({ length: FOLD_COUNT }, (_, fold) => split(folds, fold));
  if (all.length > opinions.length)
    splits.unshift([all.slice(0, opinions.length), all.slice(opinions.length)]);

  const features = tfIdf(counts, data.counts);
  const margins = await map(
    foldMargins,
    splits.map(([training, scored]) => ({
      features,
      documents,
      dispersions,
      labels,
      training,
      scored,
      seed,
    })),
    (done) => progress(done / splits.length, "Learning to predict region and period"),
  );

  const byYear = periodsByLatestYear(
    counts,
    words,
    opinions.map(({ year }) => year),
    periods,
  );
  const [byRegion, byPeriod] = labels.map(({ classes }, label) => {
    const logSizes = classSizes(labels[label]).map((size) => Math.log(size + 0.5));
    const traits: number[][][] = [];
    splits.forEach(([, scored], part) =>
      scored.forEach((row, at) => {
        traits[row] = margins[part][label][at].map((own, each) => [
          ...own,
          logSizes[each],
          ...(label === 1 ? [byYear[row][each]] : []),
        ]);
      }),
    );
    const choices = Array.from(classes, (chosen, row) => ({ alternatives: traits[row], chosen }));
    const weights = fitWeights(choices);
    return all.map((row) => choiceProbabilities(traits[row], weights));
  });
  const part = (from: number, to?: number): Chances => [
    byRegion.slice(from, to),
    byPeriod.slice(from, to),
  ];
  return { heldOut: part(0, opinions.length), asked: part(opinions.length) };
}
