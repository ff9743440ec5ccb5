import { stackRows } from "@/lib/learning/sparse-rows";
import type { Computation } from "@/lib/numerics/computation";
import { checkIn } from "@/lib/numerics/stage";
import { chanceOfSitting } from "../bench";
import type { Corpus } from "../corpus";
import { type Model, MODEL_FORMAT, VERSION } from "../model";
import type { Reading, Ridge } from "../style/scorer";
import { chooseFeatures } from "../style/style-features";
import { calibrate } from "./calibrate";
import countOpinions, { type Counted } from "./count.task";
import fitAndRead, { type Lesson } from "./fit.task";

/** A judge this likely to have sat is one from whom the author must be told apart. */
const RIVAL_CHANCE = 0.1;
const BATCH_OPINIONS = 500;
/** So many excerpts in all are enough to calibrate short texts. */
const EXCERPTS = { wanted: 1600, mostEach: 8 };
/** A small corpus misses each held-out opinion more, and can afford more folds. */
const FOLDS = { fewest: 3, most: 10, opinionsInAll: 6000 };

async function countCorpus(
  { judges, opinions }: Corpus,
  features: Model["features"],
  excerptsEach: number,
  { map, progress }: Computation,
): Promise<Counted> {
  const batches = Array.from({ length: Math.ceil(opinions.length / BATCH_OPINIONS) }, (_, at) => ({
    judges: judges.map(({ name }) => name),
    features,
    texts: opinions.slice(at * BATCH_OPINIONS, (at + 1) * BATCH_OPINIONS).map(({ text }) => text),
    excerptsEach,
  }));
  const counted = await map(countOpinions, batches, (done) =>
    progress(0.2 + (0.25 * done) / batches.length, "Counting phrases"),
  );
  return {
    rows: stackRows(...counted.map(({ rows }) => rows)),
    tokenCounts: counted.flatMap(({ tokenCounts }) => tokenCounts),
  };
}

/** The opinions of each fold. Cases come judge by judge, so dealing them spreads each one's evenly. */
function dealFolds({ judges, opinions, cases }: Corpus): number[][] {
  const wanted = Math.max(FOLDS.fewest, Math.round(FOLDS.opinionsInAll / opinions.length));
  // A fold that took from only some judges would leave just those judges at a disadvantage.
  const each = Math.round(opinions.length / judges.length);
  const count = Math.min(wanted, FOLDS.most, each, cases.length);
  return Array.from({ length: count }, (_, fold) =>
    cases.filter((_, index) => index % count === fold).flat(),
  );
}

/** Rounded, so that the kept model is a few megabytes. */
function kept({
  scales,
  means,
  rateClasses = new Float64Array(),
  outputs,
}: Ridge<Float64Array>): Ridge<number[]> {
  const rounded = (numbers: Float64Array): number[] => {
    const short = [];
    for (let at = 0; at < numbers.length; at++) short.push(Math.round(1e5 * numbers[at]) / 1e5);
    return short;
  };
  return {
    scales: rounded(scales),
    means: rounded(means),
    rateClasses: [...rateClasses],
    outputs: outputs.map(({ intercept, weights }) => ({ intercept, weights: rounded(weights) })),
  };
}

export async function trainModel(corpus: Corpus, computation: Computation): Promise<Model> {
  const { judges, opinions } = corpus;
  await checkIn(computation, 0.1, "Choosing phrases");
  const features = chooseFeatures(corpus);
  const excerptsEach = Math.min(EXCERPTS.mostEach, Math.ceil(EXCERPTS.wanted / opinions.length));
  const counted = await countCorpus(corpus, features, excerptsEach, computation);

  const rowsEach = 1 + excerptsEach;
  const lessons = opinions.map(({ judge, term }, opinion): Lesson => {
    const sat = (each: number): boolean =>
      term === undefined || chanceOfSitting(judges[each], term) > RIVAL_CHANCE;
    return { row: opinion * rowsEach, judge, term, bench: [...judges.keys()].filter(sat) };
  });
  const folds = [[], ...dealFolds(corpus)];
  const fits = folds.map((fold) => {
    const held = new Set(fold);
    return {
      ...counted,
      judgeCount: judges.length,
      lessons: lessons.filter((_, opinion) => !held.has(opinion)),
      heldOut: fold.flatMap((opinion) =>
        Array.from({ length: rowsEach }, (_, part) => opinion * rowsEach + part),
      ),
    };
  });
  const fitted = await computation.map(fitAndRead, fits, (done) =>
    computation.progress(0.45 + (0.4 * done) / fits.length, "Fitting and cross-validating"),
  );
  const readings = new Array<Reading[]>(opinions.length);
  folds.forEach((fold, index) => {
    fold.forEach((opinion, place) => {
      readings[opinion] = fitted[index].readings.slice(place * rowsEach, (place + 1) * rowsEach);
    });
  });
  return {
    format: MODEL_FORMAT,
    version: VERSION,
    judges,
    ...calibrate(corpus, readings),
    features,
    ...kept(fitted[0].ridge!),
  };
}
