import { expect, test } from "vitest";
import { fitConditionalLogit } from "@/lib/learning/conditional-logit";
import { gramMatrix } from "@/lib/learning/gram-matrix";
import { fitKernelRidge } from "@/lib/learning/kernel-ridge";
import { SparseRowsBuilder } from "@/lib/learning/sparse-rows";
import { fitOneAgainstOne, vote } from "@/lib/learning/support-vector-machine";
import { factorCholesky, solveCholesky } from "@/lib/numerics/cholesky";
import { Random } from "@/lib/numerics/random";
import { dot } from "@/lib/numerics/vectors";

const SIZE = 301;
const random = new Random(1);
// From full columns to nearly empty ones, so that both ways of multiplying are used.
const rows = Array.from({ length: SIZE }, () =>
  Float64Array.from({ length: 40 }, (_, at) =>
    random.uniform() < 2 / (at + 1) ? random.normal() : 0,
  ),
);

function gram() {
  const builder = new SparseRowsBuilder();
  for (const row of rows) {
    row.forEach((value, column) => builder.add(column, value));
    builder.endRow();
  }
  return gramMatrix(builder.build(40));
}

test("the Gram matrix holds every dot product", async () => {
  const errors = (await gram()).map((product, at) =>
    Math.abs(product - dot(rows[Math.floor(at / SIZE)], rows[at % SIZE])),
  );
  expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThan(1e-4);
});

test("a held-out prediction is that of a refit without the group", async () => {
  const target = Float64Array.from(rows, (row) => row[0] + random.normal());
  const kept = [...rows.keys()].slice(3);
  const groups = [[0, 1, 2], ...kept.map((row) => [row])];
  const [{ heldOut }] = await fitKernelRidge(await gram(), 2, [target], groups);

  const matrix = Float64Array.from(
    kept.flatMap((a) => kept.map((b) => dot(rows[a], rows[b]) + (a === b ? 2 : 0))),
  );
  const coefficients = target.slice(3);
  factorCholesky(matrix, kept.length);
  solveCholesky(matrix, kept.length, coefficients);
  for (const row of groups[0]) {
    const products = Float64Array.from(kept, (other) => dot(rows[row], rows[other]));
    expect(heldOut[row]).toBeCloseTo(dot(products, coefficients), 2);
  }
});

test("the conditional logit recovers the odds of a choice", () => {
  const alternatives = [[1], [0]];
  const choices = Array.from({ length: 4000 }, (_, at) => ({
    alternatives,
    chosen: at % 4 ? 0 : 1,
  }));
  expect(fitConditionalLogit(choices, 1)[0]).toBeCloseTo(Math.log(3), 2);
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
