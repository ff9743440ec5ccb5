import { expect, it } from "vitest";
import { fitLogistic, predictLogistic } from "@/lib/learning/logistic-regression";
import { SparseRowsBuilder } from "@/lib/learning/sparse-rows";

function groups(count: number, scale: number) {
  const builder = new SparseRowsBuilder();
  for (let row = 0; row < count; row++) {
    builder.add(row % 2, scale);
    builder.endRow();
  }
  return builder.build(2);
}

it("gives each group its weighted rate when the prior is weak", () => {
  const features = groups(5, 100);
  const weights = [3000, 1000, 1000, 4000];
  const coefficients = fitLogistic({ features, outcomes: [1, 1, 0, 0, 0], weights });
  expect(predictLogistic(features, 0, coefficients)).toBeCloseTo(0.75, 2);
  expect(predictLogistic(features, 1, coefficients)).toBeCloseTo(0.2, 2);
});

it("stays finite where the data separate", () => {
  // The root of b = 10 / (1 + e^b).
  const [coefficient] = fitLogistic({ features: groups(1, 1), outcomes: [1], weights: [10] });
  expect(coefficient).toBeCloseTo(1.634, 1);
});
