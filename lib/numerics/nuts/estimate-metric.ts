import { factorCholesky, invertCholesky } from "../cholesky";
import type { RunningCovariance } from "./running-covariance";

// For a normal distribution the gradients' covariance is the inverse of the positions'. The
// geometric mean of the two estimates is exact there after few draws, and a good compromise
// elsewhere. The idea is from the nuts-rs sampler.

const RIDGE = 1e-5;
const MEAN_ITERATIONS = 20;

/** The root of a better metric, or nothing if the chain has not moved enough to tell. */
export function estimateMetric(
  positions: RunningCovariance,
  gradients: RunningCovariance,
): Float64Array | undefined {
  const scales = positions.squares.map((squares, at) =>
    Math.sqrt(Math.sqrt(squares / gradients.squares[at])),
  );
  if (!scales.every((scale) => scale > 0 && scale < Infinity)) return undefined;
  if (positions.products.length === 0) return scales;

  const size = scales.length;
  const root = geometricMean(withRidge(positions), inverse(withRidge(gradients), size), size);
  return factorCholesky(root, size) ? root : scales;
}

function withRidge({ products, squares }: RunningCovariance): Float64Array {
  const matrix = products.slice();
  squares.forEach((square, at) => (matrix[at * squares.length + at] += RIDGE * square));
  return matrix;
}

/** Taking the arithmetic and the harmonic mean again and again closes in on the geometric one. */
function geometricMean(first: Float64Array, second: Float64Array, size: number): Float64Array {
  for (let iteration = 0; iteration < MEAN_ITERATIONS; iteration++) {
    const harmonic = inverse(average(inverse(first, size), inverse(second, size)), size);
    first = average(first, second);
    second = harmonic;
  }
  return first;
}

function average(first: Float64Array, second: Float64Array): Float64Array {
  return first.map((entry, at) => (entry + second[at]) / 2);
}

function inverse(matrix: Float64Array, size: number): Float64Array {
  const factor = matrix.slice();
  const result = new Float64Array(matrix.length).fill(Number.NaN);
  if (factorCholesky(factor, size)) invertCholesky(factor, size, result);
  return result;
}
