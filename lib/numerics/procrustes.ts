import { leadingEigenvectors } from "./eigenvectors";
import { centroid, type Points } from "./points";
import type { Random } from "./random";
import { addScaled, dot, scale } from "./vectors";

const MOST_ITERATIONS = 200;

/** The points shifted, turned and perhaps mirrored to lie as near as they can to the target's. */
export function alignPoints(points: Points, target: Float64Array): Float64Array {
  const { dimensions } = points;
  const targetCentre = centroid({ positions: target, dimensions });
  const centred = centre(points);
  const rotation = nearestOrthogonal(crossProduct(centred, target, dimensions), dimensions);
  return multiply(centred, rotation, dimensions).map(
    (coordinate, at) => coordinate + targetCentre[at % dimensions],
  );
}

/** The points centred, and turned so that each axis has the most spread that those before it leave. */
export function toPrincipalAxes(points: Points, random: Random): Float64Array {
  const { dimensions } = points;
  const centred = centre(points);
  const scatter = crossProduct(centred, centred, dimensions);
  const axes = leadingEigenvectors(
    (vector, product) => product.set(multiply(vector, scatter, dimensions)),
    { size: dimensions, count: dimensions, iterations: MOST_ITERATIONS },
    random,
  );
  const rotation = scatter.map((_, at) => axes[at % dimensions][Math.floor(at / dimensions)]);
  return multiply(centred, rotation, dimensions);
}

function centre(points: Points): Float64Array {
  const middle = centroid(points);
  return points.positions.map((coordinate, at) => coordinate - middle[at % points.dimensions]);
}

/** The Newton-Schulz iteration, which takes each singular value from between 0 and 1 to 1. */
function nearestOrthogonal(matrix: Float64Array, size: number): Float64Array {
  scale(matrix, 1 / Math.sqrt(dot(matrix, matrix)));
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    if (size - dot(matrix, matrix) < 1e-13) break;
    const cube = multiply(matrix, crossProduct(matrix, matrix, size), size);
    scale(matrix, 1.5);
    addScaled(matrix, -0.5, cube);
  }
  return matrix;
}

/** firstᵀ · second, for two matrices of this width. */
function crossProduct(first: Float64Array, second: Float64Array, width: number): Float64Array {
  const product = new Float64Array(width * width);
  for (let at = 0; at < first.length; at++) {
    const row = at % width;
    for (let column = 0; column < width; column++) {
      product[row * width + column] += first[at] * second[at - row + column];
    }
  }
  return product;
}

function multiply(rows: Float64Array, square: Float64Array, width: number): Float64Array {
  const product = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    const inner = at % width;
    for (let column = 0; column < width; column++) {
      product[at - inner + column] += rows[at] * square[inner * width + column];
    }
  }
  return product;
}
