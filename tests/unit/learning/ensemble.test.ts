import { expect, test } from "vitest";
import { binnedRows, indices, type Model } from "@/lib/learning/ensemble/binned-rows";
import { fitNetwork } from "@/lib/learning/ensemble/network";
import { fitRidge, lassoMargins } from "@/lib/learning/ensemble/penalised-linear";
import { fitStack, stackWeights } from "@/lib/learning/ensemble/stack";
import { fitBoostedTrees, fitForest } from "@/lib/learning/ensemble/tree-learners";
import { Random } from "@/lib/numerics/random";
import { dot } from "@/lib/numerics/vectors";

const random = new Random(1);

/** An ordered field with a step, a category whose effect it flips, and a field of noise. */
function simulate(count: number) {
  const columns = [8, 3, 6].map((levelCount, at) => ({
    levels: Int32Array.from({ length: count }, () => random.below(levelCount)),
    levelCount,
    slotCount: 1,
    isOrdered: at === 0,
  }));
  const truth = Float64Array.from(
    columns[0].levels,
    (level, row) => (level < 4 ? -1 : 1) * columns[1].levels[row] * 0.3,
  );
  const rows = binnedRows(columns.map((column) => ({ column, items: indices(count) })));
  return { rows, truth, targets: truth.map((value) => value + 0.4 * random.normal()) };
}

const { rows, targets } = simulate(12_000);
const fresh = simulate(500);
const [step, category, noise] = rows.fields.map((field) => ({ field }));

function shareExplained(model: Model) {
  const errors = model(fresh.rows).map((value, row) => value - fresh.truth[row]);
  return 1 - dot(errors, errors) / dot(fresh.truth, fresh.truth);
}

test.each([
  ["boosted trees", fitBoostedTrees],
  ["a forest", fitForest],
  ["a network", fitNetwork],
])("%s can learn an interaction", async (_, learn) => {
  expect(shareExplained(await learn(rows, targets, new Random(2)))).toBeGreaterThan(0.85);
});

test("the ridge learns what its terms allow", () => {
  // The step alone holds 1 / (5/3) of the variance.
  expect(shareExplained(fitRidge(rows, targets, [step, category, noise]))).toBeCloseTo(0.6, 1);
  expect(shareExplained(fitRidge(rows, targets, [{ ...category, by: step }]))).toBeGreaterThan(
    0.98,
  );
});

test("the group LASSO selects the true terms and no other", () => {
  const margins = lassoMargins(rows, targets, [
    { ...category, by: step },
    noise,
    { ...category, by: noise },
  ]);
  expect(margins.map((margin) => margin > 0)).toEqual([true, false, false]);
});

test("stacking finds the true weights, and none below zero", () => {
  const parts = [0, 1, 2].map(() => Float64Array.from({ length: 5000 }, () => random.normal()));
  const weights = stackWeights(
    parts,
    parts[0].map((own, at) => 0.7 * own + 0.2 * parts[1][at] - 0.1 * parts[2][at]),
  );
  [0.7, 0.2, 0].forEach((weight, at) => expect(weights[at]).toBeCloseTo(weight, 1));
  expect(weights[2]).toBe(0);
});

test("a stack drops a learner that predicts noise", async () => {
  const guess =
    (): Model =>
    ({ count }) =>
      Float64Array.from({ length: count }, () => random.normal());
  const { shares, model } = await fitStack([guess, fitBoostedTrees], rows, targets, random);
  expect(shares).toEqual([0, 1]);
  expect(shareExplained(model)).toBeGreaterThan(0.85);
});
