import { expect, test } from "vitest";
import { factorCholesky, invertCholesky, solveCholesky } from "@/lib/numerics/cholesky";
import { Random } from "@/lib/numerics/random";

function positiveDefinite(size, random) {
  const root = Float64Array.from({ length: size * size }, () => random.normal());
  return root.map((_, at) => {
    const [row, column] = [Math.floor(at / size), at % size];
    let sum = row === column ? 0.5 : 0;
    for (let k = 0; k < size; k++) sum += root[row * size + k] * root[column * size + k];
    return sum;
  });
}

function multiply(matrix, vector) {
  return vector.map((_, row) =>
    vector.reduce((sum, value, k) => sum + matrix[row * vector.length + k] * value, 0),
  );
}

test.each([1, 2, 5, 6, 7, 8, 23])("solving and inverting undo a product at size %i", (size) => {
  const random = new Random(size);
  const matrix = positiveDefinite(size, random);
  const expected = Float64Array.from({ length: size }, () => random.normal());
  const factor = matrix.slice();
  expect(factorCholesky(factor, size)).toBe(true);

  const solved = multiply(matrix, expected);
  solveCholesky(factor, size, solved);
  const inverse = new Float64Array(size * size);
  invertCholesky(factor, size, inverse);
  const undone = multiply(inverse, multiply(matrix, expected));

  expected.forEach((value, index) => {
    expect(solved[index]).toBeCloseTo(value, 9);
    expect(undone[index]).toBeCloseTo(value, 9);
  });
});

test("a matrix that is not positive definite is reported", () => {
  expect(factorCholesky(Float64Array.of(1, 2, 2, 1), 2)).toBe(false);
  expect(factorCholesky(Float64Array.of(Number.NaN), 1)).toBe(false);
});
