import type { SparseRows } from "@/lib/learning/sparse-rows";
import type { Counts } from "./style-features";

export interface ScaledRows {
  rows: SparseRows;
  scales: number[];
  means: number[];
}

/** Keeps a feature that hardly varies from being blown up. */
const VARIANCE_FLOOR = 1e-3;

/** `scaleOf` gives each column's factor. Columns are not centred, so that they stay sparse. */
export function scaleRows(
  counts: Counts[],
  width: number,
  scaleOf: (deviation: number, column: number) => number,
): ScaledRows {
  const starts = new Int32Array(counts.length + 1);
  counts.forEach(({ values }, row) => (starts[row + 1] = starts[row] + values.length));
  const columns = new Int32Array(starts[counts.length]);
  const values = new Float32Array(columns.length);
  counts.forEach((own, row) => {
    columns.set(own.columns, starts[row]);
    values.set(own.values, starts[row]);
  });
  const sums = new Float64Array(width);
  const squares = new Float64Array(width);
  for (let at = 0; at < values.length; at++) {
    sums[columns[at]] += values[at];
    squares[columns[at]] += values[at] * values[at];
  }
  const scales = Array.from(sums, (sum, column) => {
    const variance = squares[column] / counts.length - (sum / counts.length) ** 2;
    return scaleOf(Math.sqrt(variance + VARIANCE_FLOOR), column);
  });
  for (let at = 0; at < values.length; at++) values[at] *= scales[columns[at]];
  const means = scales.map((scale, column) => (scale * sums[column]) / counts.length);
  return { rows: { width, starts, columns, values }, scales, means };
}

/** Turns dot products into cosines about the mean row, in place. Gives each row's distance from it. */
export function toCosines(gram: Float32Array, size: number): number[] {
  const rowMeans = Array.from({ length: size }, (_, row) => {
    let sum = 0;
    for (let other = 0; other < size; other++) sum += gram[row * size + other];
    return sum / size;
  });
  const grandMean = rowMeans.reduce((sum, each) => sum + each, 0) / size;
  const distances = rowMeans.map((rowMean, row) =>
    Math.sqrt(Math.max(1, gram[row * size + row] - 2 * rowMean + grandMean)),
  );
  for (let row = 0; row < size; row++) {
    for (let other = 0; other < size; other++) {
      const centred = gram[row * size + other] - rowMeans[row] - rowMeans[other] + grandMean;
      gram[row * size + other] = centred / (distances[row] * distances[other]);
    }
  }
  return distances;
}
