import { indexOfLargest, sum } from "@/lib/numerics/vectors";
import type { SparseRows } from "../sparse-rows";
import { loadTensorFlow } from "../tensorflow";
import { type CellScore, cellScorer } from "./cell-scorer";
import type { LabelledCounts, LabelWeights, TopicModel } from "./model";
import { inferUnlabelled } from "./unlabelled";

const EPOCHS = 12;
const LEARNING_RATE = 0.4;
const NUDGE = 0.01;

/** The likeliest cell of each document, given how common each is in `training`. */
export async function predictCells(
  model: TopicModel,
  weights: LabelWeights,
  training: LabelledCounts,
  counts: SparseRows,
): Promise<number[]> {
  const score = cellScorer(
    await loadTensorFlow(),
    model,
    await inferUnlabelled(model, counts),
  )(weights);
  const priors = logPriors(training);
  return Array.from({ length: counts.starts.length - 1 }, (_, document) =>
    likeliestCell(score, priors, document),
  );
}

/**
 * The paper's perceptron: each wrong prediction pulls the weights towards those that favour the
 * true cell. The weights that made the fewest errors are kept.
 */
export async function learnLabelWeights(
  model: TopicModel,
  training: LabelledCounts,
): Promise<LabelWeights> {
  const { counts, cells, periodCount } = training;
  const scorer = cellScorer(await loadTensorFlow(), model, await inferUnlabelled(model, counts));
  const priors = logPriors(training);
  let weights: LabelWeights = [1, 1];
  let best = { weights, errors: Infinity };
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    const score = scorer(weights);
    const nudged = [
      scorer([weights[0] + NUDGE, weights[1]]),
      scorer([weights[0], weights[1] + NUDGE]),
    ];
    const pull = [0, 0];
    let errors = 0;
    cells.forEach((truth, document) => {
      const guess = likeliestCell(score, priors, document);
      if (guess === truth) return;
      errors +=
        Number(Math.floor(guess / periodCount) !== Math.floor(truth / periodCount)) +
        Number(guess % periodCount !== truth % periodCount);
      const lead = (under: CellScore): number => under(document, truth) - under(document, guess);
      const length = 1 + sum(counts.values, counts.starts[document], counts.starts[document + 1]);
      nudged.forEach((under, label) => (pull[label] += (lead(under) - lead(score)) / length));
    });
    if (errors < best.errors) best = { weights, errors };
    const size = Math.sqrt(pull[0] * pull[0] + pull[1] * pull[1]);
    if (size === 0) break;
    const step = LEARNING_RATE / epoch / size;
    weights = [Math.max(0, weights[0] + step * pull[0]), Math.max(0, weights[1] + step * pull[1])];
  }
  return best.weights;
}

function logPriors({ cells, regionCount, periodCount }: LabelledCounts): Float64Array {
  const counts = new Float64Array(regionCount * periodCount).fill(0.5);
  for (const cell of cells) counts[cell]++;
  return counts.map(Math.log);
}

function likeliestCell(score: CellScore, priors: Float64Array, document: number): number {
  return indexOfLargest(priors.map((prior, cell) => prior + score(document, cell)));
}
