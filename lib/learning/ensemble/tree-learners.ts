import type { Random } from "@/lib/numerics/random";
import type { BinnedRows, Model } from "./binned-rows";
import { addTree, growTree, type Tree } from "./tree";

const BOOSTING = { trees: 30, rate: 0.2, depth: 3, leafSize: 20, fieldShare: 1 };
const FOREST = { trees: 16, depth: 7, leafSize: 15, fieldShare: 0.6 };
const MOST_SAMPLED = 40_000;

/** Stochastic gradient boosting (Friedman, 2002). */
export function fitBoostedTrees(rows: BinnedRows, targets: Float64Array, random: Random): Model {
  const residuals = targets.slice();
  const trees = Array.from({ length: BOOSTING.trees }, () => {
    const tree = growTree(rows, residuals, halfSample(rows.count, random), BOOSTING, random);
    addTree(tree, rows, -BOOSTING.rate, residuals);
    return tree;
  });
  return sumOfTrees(trees, BOOSTING.rate);
}

/** A random forest (Breiman, 2001), on halves of the rows in place of bootstrap samples. */
export function fitForest(rows: BinnedRows, targets: Float64Array, random: Random): Model {
  const trees = Array.from({ length: FOREST.trees }, () =>
    growTree(rows, targets, halfSample(rows.count, random), FOREST, random),
  );
  return sumOfTrees(trees, 1 / FOREST.trees);
}

/** One row at random from each run of two, or of more in a large table. */
function halfSample(count: number, random: Random): Int32Array {
  const run = Math.max(2, Math.ceil(count / MOST_SAMPLED));
  const sample = new Int32Array(Math.floor(count / run));
  for (let at = 0; at < sample.length; at++) sample[at] = at * run + random.below(run);
  return sample;
}

function sumOfTrees(trees: Tree[], factor: number): Model {
  return (rows) => {
    const totals = new Float64Array(rows.count);
    for (const tree of trees) addTree(tree, rows, factor, totals);
    return totals;
  };
}
