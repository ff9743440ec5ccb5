import { centroid, type Points } from "./points";
import { addScaled, dot, scale } from "./vectors";

const MOST_ITERATIONS = 200;

/** The points shifted, turned and perhaps mirrored to lie as near as they can to the target's. */
export function alignPoints(points: Points, target: Float64Array): Float64Array {
  const { positions, dimensions } = points;
  const centre = centroid(points);
  const targetCentre = centroid({ positions: target, dimensions });
  const centred = positions.map((coordinate, at) => coordinate - centre[at % dimensions]);
  const rotation = nearestOrthogonal(crossProduct(centred, target, dimensions), dimensions);
  return multiply(centred, rotation, dimensions).map(
    (coordinate, at) => coordinate + targetCentre[at % dimensions],
  );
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
