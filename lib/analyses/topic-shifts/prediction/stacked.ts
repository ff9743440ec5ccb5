import { choiceProbabilities, fitConditionalLogit } from "@/lib/learning/conditional-logit";
import { type SparseRows, stackRows } from "@/lib/learning/sparse-rows";
import { inferUnlabelled } from "@/lib/learning/topics/unlabelled";
import type { Computation } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { labelsOf } from "./class-margins";
import foldMargins from "./fold-margins.task";
import { FOLD_COUNT, makeFolds, split } from "./folds";
import { periodsByLatestYear } from "./latest-year";
import type { Training } from "./predictors";
import { tfIdf } from "./tf-idf";

/** For each opinion, the chance of each class. */
export type Chances = [regions: number[][], periods: number[][]];

/**
 * The default predictor. Linear machines read the topics, and the words weighted by how far their
 * use differs beyond the topics. A logit, fitted on held-out folds, combines them with
 * the likelihood of the model itself and the latest year mentioned.
 */
export async function stackedChances(
  { corpus, fit }: Training,
  asked: SparseRows,
  { seed, map, progress }: Computation,
): Promise<{ heldOut: Chances; asked: Chances }> {
  const { data, opinions, words, periods } = corpus;
  const counts = stackRows(data.counts, asked);
  const documents = await inferUnlabelled(fit.model, counts);
  const { dispersions } = fit.evidence;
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
  const [byRegion, byPeriod] = labels.map(({ classes, classCount }, label) => {
    const sizesOfClasses = new Float64Array(classCount).fill(0.5);
    for (const own of classes) sizesOfClasses[own]++;
    const traits: number[][][] = [];
    splits.forEach(([, scored], part) =>
      scored.forEach((row, at) => {
        traits[row] = margins[part][label][at].map((own, each) => [
          ...own,
          Math.log(sizesOfClasses[each]),
          ...(label === 1 ? [byYear[row][each]] : []),
        ]);
      }),
    );
    const choices = Array.from(classes, (chosen, row) => ({ alternatives: traits[row], chosen }));
    const priors = traits[0][0].map(() => ({ mean: 0, deviation: 1 }));
    const weights = fitConditionalLogit(choices, priors);
    return all.map((row) => choiceProbabilities(traits[row], weights));
  });
  const part = (from: number, to?: number): Chances => [
    byRegion.slice(from, to),
    byPeriod.slice(from, to),
  ];
  return { heldOut: part(0, opinions.length), asked: part(opinions.length) };
}
