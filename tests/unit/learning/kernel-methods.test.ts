import { expect, test } from "vitest";
import { fitConditionalLogit } from "@/lib/learning/conditional-logit";
import { gramMatrix } from "@/lib/learning/gram-matrix";
import { fitCosineRidge } from "@/lib/learning/cosine-ridge";
import { SparseRowsBuilder } from "@/lib/learning/sparse-rows";
import { fitOneAgainstOne, vote } from "@/lib/learning/support-vector-machine";
import { factorCholesky, solveCholesky } from "@/lib/numerics/cholesky";
import { Random } from "@/lib/numerics/random";
import { addScaled, dot } from "@/lib/numerics/vectors";

const SIZE = 301;
const random = new Random(1);
// From full columns to nearly empty ones, so that both ways of multiplying are used.
const rows = Array.from({ length: SIZE }, () =>
  Float64Array.from({ length: 40 }, (_, at) =>
    random.uniform() < 2 / (at + 1) ? random.normal() : 0,
  ),
);

const builder = new SparseRowsBuilder();
for (const row of rows) {
  row.forEach((value, column) => builder.add(column, value));
  builder.endRow();
}
const sparse = builder.build(40);

test("the Gram matrix holds every dot product", async () => {
  const errors = (await gramMatrix(sparse)).map((product, at) =>
    Math.abs(product - dot(rows[Math.floor(at / SIZE)], rows[at % SIZE])),
  );
  expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThan(1e-4);
});

test("the cosine ridge reaches the solution of the normal equations", () => {
  const groups = [0, 1].map((group) => ({
    members: [...rows.keys()].filter((row) => row % 3 === group),
    centre: Float64Array.from({ length: 40 }, () => random.normal()),
  }));
  const targets = Array.from({ length: 7 }, () => Float64Array.from(rows, () => random.normal()));
  const fitted = fitCosineRidge(sparse, groups, targets, { penalty: 2, passes: 60, random });

  const matrix = new Float64Array(40 * 40).map((_, at) => (at % 41 === 0 ? 2 : 0));
  const solutions = targets.map(() => new Float64Array(40));
  for (const { members, centre } of groups) {
    for (const row of members) {
      const offset = rows[row].map((value, at) => value - centre[at]);
      const unit = offset.map((value) => value / Math.hypot(...offset));
      unit.forEach((value, at) => addScaled(matrix.subarray(40 * at, 40 * at + 40), value, unit));
      targets.forEach((target, at) => addScaled(solutions[at], target[row], unit));
    }
  }
  factorCholesky(matrix, 40);
  solutions.forEach((solution, target) => {
    solveCholesky(matrix, 40, solution);
    solution.forEach((weight, at) => expect(fitted[target][at]).toBeCloseTo(weight, 3));
  });
});

test("the conditional logit recovers the odds of a choice", () => {
  const alternatives = [[1], [0]];
  const choices = Array.from({ length: 4000 }, (_, at) => ({
    alternatives,
    chosen: at % 4 ? 0 : 1,
  }));
  expect(fitConditionalLogit(choices, [{ mean: 0, deviation: 1 }])[0]).toBeCloseTo(Math.log(3), 2);
});

test("support vector machines part classes at the middle of their gap", () => {
  const points = [-5, -2, 2, 3, 9, -0.3, 0.3];
  const kernel = (a: number, b: number) => points[a] * points[b];
  const machines = fitOneAgainstOne(kernel, [
    [0, 1],
    [2, 3, 4],
  ]);
  expect([5, 6].map((row) => vote(machines, kernel, row, [0, 1]))).toEqual([0, 1]);
});
