import { expect, test } from "vitest";
import { Random } from "@/lib/numerics/random";
import { drawTruncatedNormal, normalTail } from "@/lib/numerics/truncated-normal";
import { dot, mean, sum } from "@/lib/numerics/vectors";

const DRAWS = 20_000;

test.each([
  [-0.3, 0.9],
  [-8, 1],
  [0.1, 6],
  [1, 2.5],
  [-40, -7],
  [5, 5.1],
])("draws between %d and %d have the moments that quadrature gives", (low, high) => {
  const points = Array.from(
    { length: DRAWS },
    (_, at) => low + ((at + 0.5) * (high - low)) / DRAWS,
  );
  const heights = points.map((z) => Math.exp(-0.5 * z * z));
  const centre = dot(points, heights) / sum(heights);
  const squares = (values) => values.map((z) => (z - centre) ** 2);
  const variance = dot(squares(points), heights) / sum(heights);

  const random = new Random(1);
  const draws = points.map(() => drawTruncatedNormal(random, low, high));
  expect(draws.every((z) => low <= z && z <= high)).toBe(true);
  expect(Math.abs(mean(draws) - centre)).toBeLessThan(4 * Math.sqrt(variance / DRAWS));
  expect(mean(squares(draws)) / variance).toBeCloseTo(1, 1);
});

// From the tables of the normal distribution.
test.each([
  [-3, 0.00135],
  [-1, 0.1587],
  [0, 0.5],
  [1.96, 0.975],
])("the tail below %d is %d", (z, tail) => {
  expect(Math.abs(normalTail(z) / tail - 1)).toBeLessThan(0.015);
});
