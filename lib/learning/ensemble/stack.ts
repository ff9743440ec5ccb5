import type { Random } from "@/lib/numerics/random";
import { addScaled, dot } from "@/lib/numerics/vectors";
import { type BinnedRows, indices, type Learner, type Model, pick, pickRows } from "./binned-rows";
import { fitNetwork } from "./network";
import { fitBoostedTrees, fitForest } from "./tree-learners";

export const LEARNER_NAMES = ["Linear model", "Boosted trees", "Random forest", "Network"];
const INNER_FOLDS = 2;
const WEIGHT_SWEEPS = 200;
/** A learner with less of the weight than this is not worth its time. */
const LEAST_SHARE = 0.1;

/** In the order of `LEARNER_NAMES`. The linear one is given, since its terms depend on the use. */
export function learnersWith(linear: Learner): Learner[] {
  return [linear, fitBoostedTrees, fitForest, fitNetwork];
}

/** Non-negative least squares, by coordinate descent (Breiman, "Stacked regressions", 1996). */
export function stackWeights(predictions: Float64Array[], targets: Float64Array): Float64Array {
  const products = predictions.map((one) => Float64Array.from(predictions, (two) => dot(one, two)));
  const fits = predictions.map((one) => dot(one, targets));
  const weights = new Float64Array(predictions.length);
  for (let sweep = 0; sweep < WEIGHT_SWEEPS; sweep++) {
    products.forEach((row, at) => {
      if (row[at] === 0) return;
      weights[at] = Math.max(0, weights[at] + (fits[at] - dot(row, weights)) / row[at]);
    });
  }
  return weights;
}

export function blend(predictions: Float64Array[], weights: ArrayLike<number>): Float64Array {
  const total = new Float64Array(predictions[0].length);
  predictions.forEach((one, at) => addScaled(total, weights[at], one));
  return total;
}

/** Each learner's predictions for the rows in `held`, from the rows in `training`. */
export async function predictHeldOut(
  learners: Learner[],
  data: { rows: BinnedRows; targets: Float64Array; training: Int32Array; held: Int32Array },
  random: Random,
): Promise<Float64Array[]> {
  const rows = pickRows(data.rows, data.training);
  const targets = pick(data.targets, data.training);
  const held = pickRows(data.rows, data.held);
  const predictions = [];
  for (const learner of learners) predictions.push((await learner(rows, targets, random))(held));
  return predictions;
}

/**
 * An ensemble for ranking, whose shares are cross-validated within these rows alone. Where no
 * learner predicts anything, the first stands in.
 */
export async function fitStack(
  learners: Learner[],
  rows: BinnedRows,
  targets: Float64Array,
  random: Random,
): Promise<{ model: Model; shares: number[] }> {
  const folds = random.shuffle(indices(rows.count).map((row) => row % INNER_FOLDS));
  const predictions = learners.map(() => new Float64Array(rows.count));
  for (let fold = 0; fold < INNER_FOLDS; fold++) {
    const split = splitAt(folds, fold);
    const own = await predictHeldOut(learners, { rows, targets, ...split }, random);
    own.forEach((values, learner) => scatter(values, split.held, predictions[learner]));
  }
  const weights = sharesOf([...stackWeights(predictions, targets)]);
  const shares = sharesOf(weights.map((share) => (share < LEAST_SHARE ? 0 : share)));
  const models: Model[] = [];
  for (const [at, learner] of learners.entries()) {
    if (shares[at] > 0) models.push(await learner(rows, targets, random));
  }
  const used = shares.filter((share) => share > 0);
  return {
    shares,
    model: (others) =>
      blend(
        models.map((model) => model(others)),
        used,
      ),
  };
}

function sharesOf(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight, at) => (total > 0 ? weight / total : Number(at === 0)));
}

export function splitAt(
  folds: Int32Array,
  fold: number,
): { training: Int32Array; held: Int32Array } {
  const all = indices(folds.length);
  return {
    training: all.filter((row) => folds[row] !== fold),
    held: all.filter((row) => folds[row] === fold),
  };
}

export function scatter(values: Float64Array, places: Int32Array, into: Float64Array): void {
  for (let at = 0; at < places.length; at++) into[places[at]] = values[at];
}
