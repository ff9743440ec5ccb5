import { gramMatrix } from "@/lib/learning/gram-matrix";
import { fitKernelRidge } from "@/lib/learning/kernel-ridge";
import { addRow } from "@/lib/learning/sparse-rows";
import type { Computation } from "@/lib/numerics/computation";
import { checkIn } from "@/lib/numerics/stage";
import { mean } from "@/lib/numerics/vectors";
import { termsAway } from "./bench";
import { calibrate } from "./calibrate";
import type { Corpus } from "./corpus";
import { type Model, MODEL_FORMAT, VERSION } from "./model";
import { type ScaledRows, toCosines } from "./style/scaled-rows";
import { chooseFeatures, FeatureCounter } from "./style/style-features";
import { StyleTokenizer } from "./style/style-tokens";
import { weighCounts } from "./style/weighting";

const PENALTY = 0.1;
/** Added to every cosine, it gives the ridge an intercept. */
const CONSTANT = 1;

/** A judge's target is measured against the bench of the day, so that the era predicts nothing. */
function judgeTargets({ judges, opinions }: Corpus): Float64Array[] {
  const targets = judges.map(() => new Float64Array(opinions.length));
  opinions.forEach(({ judge: author, term }, row) => {
    const bench = [...judges.keys()].filter(
      (judge) => term === undefined || termsAway(judges[judge], term) === 0,
    );
    for (const judge of bench) targets[judge][row] = Number(judge === author) - 1 / bench.length;
  });
  return targets;
}

function toOutput(
  coefficients: Float64Array,
  { rows, means }: ScaledRows,
  distances: number[],
): Model["outputs"][number] {
  const sums = new Float64Array(rows.width);
  let total = 0;
  coefficients.forEach((coefficient, row) => {
    addRow(rows, row, coefficient / distances[row], sums);
    total += coefficient / distances[row];
  });
  return {
    intercept: CONSTANT * coefficients.reduce((sum, each) => sum + each, 0),
    // Rounded, so that the kept model is a few megabytes.
    weights: means.map((own, column) => Math.round(1e5 * (sums[column] - total * own)) / 1e5),
  };
}

export async function trainModel(corpus: Corpus, computation: Computation): Promise<Model> {
  const { judges, opinions, cases } = corpus;
  await checkIn(computation, 0.1, "Finding the words");
  const tokenizer = new StyleTokenizer(judges.map(({ name }) => name));
  const texts = opinions.map(({ text }) => tokenizer.encode(text));
  await checkIn(computation, 0.25, "Counting phrases");
  const features = chooseFeatures(texts, tokenizer.vocabulary);
  const counter = new FeatureCounter(features, tokenizer.vocabulary);
  const scaled = weighCounts(
    texts.map((tokens) => counter.count(tokens)),
    counter.width,
  );
  await checkIn(computation, 0.45, "Comparing the signed opinions");
  const kernel = await gramMatrix(scaled.rows);
  const distances = toCosines(kernel, opinions.length);
  for (let at = 0; at < kernel.length; at++) kernel[at] += CONSTANT;

  await checkIn(computation, 0.75, "Fitting and cross-validating");
  const terms = opinions.flatMap(({ term }) => term ?? []);
  const meanTerm = terms.length > 0 ? mean(terms) : 0;
  const termTarget = Float64Array.from(opinions, ({ term = meanTerm }) => term - meanTerm);
  const fits = await fitKernelRidge(kernel, PENALTY, [...judgeTargets(corpus), termTarget], cases);
  const offsets = [...judges.map(() => 0), meanTerm];
  const outputs = fits.map(({ coefficients }, output) => {
    const { intercept, weights } = toOutput(coefficients, scaled, distances);
    return { intercept: intercept + offsets[output], weights };
  });
  const readings = texts.map(({ length }, row) => ({
    scores: fits.map(({ heldOut }, output) => heldOut[row] + offsets[output]),
    tokenCount: length,
  }));
  return {
    format: MODEL_FORMAT,
    version: VERSION,
    judges,
    ...calibrate(corpus, readings),
    features,
    scales: scaled.scales,
    means: scaled.means,
    outputs,
  };
}
