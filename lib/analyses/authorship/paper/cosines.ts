import { gramMatrix } from "@/lib/learning/gram-matrix";
import { type SparseRow, packRows } from "@/lib/learning/sparse-rows";
import { mean } from "@/lib/numerics/vectors";

/** Keeps a feature that hardly varies from being blown up. */
const VARIANCE_FLOOR = 1e-3;

/** Of every row with every other, about the mean row, once each column is standardised. */
export async function standardisedCosines(
  counts: SparseRow[],
  width: number,
): Promise<Float32Array> {
  const rows = packRows(counts, width);
  const { columns, values } = rows;
  const sums = new Float64Array(width);
  const squares = new Float64Array(width);
  for (let at = 0; at < values.length; at++) {
    sums[columns[at]] += values[at];
    squares[columns[at]] += values[at] * values[at];
  }
  const scales = Array.from(sums, (sum, column) => {
    const variance = squares[column] / counts.length - (sum / counts.length) ** 2;
    return 1 / Math.sqrt(variance + VARIANCE_FLOOR);
  });
  for (let at = 0; at < values.length; at++) values[at] *= scales[columns[at]];
  return toCosines(await gramMatrix(rows), counts.length);
}

/** Turns dot products into cosines about the mean row, in place. */
function toCosines(gram: Float32Array, size: number): Float32Array {
  const rowMeans = Array.from({ length: size }, (_, row) =>
    mean(gram.subarray(row * size, (row + 1) * size)),
  );
  const grandMean = mean(rowMeans);
  const distances = rowMeans.map((rowMean, row) =>
    Math.sqrt(Math.max(1, gram[row * size + row] - 2 * rowMean + grandMean)),
  );
  for (let row = 0; row < size; row++) {
    for (let other = 0; other < size; other++) {
      const centred = gram[row * size + other] - rowMeans[row] - rowMeans[other] + grandMean;
      gram[row * size + other] = centred / (distances[row] * distances[other]);
    }
  }
  return gram;
}
