import type { SparseRows } from "./sparse-rows";
import { loadTensorFlow } from "./tensorflow";

/** A column that fills more of the rows than this is quicker to multiply as a dense one. */
const DENSE_SHARE = 0.12;
const BLOCK_ROWS = 256;

/** The dot product of every row with every other, as a full row-major matrix. */
export async function gramMatrix(rows: SparseRows): Promise<Float32Array> {
  const size = rows.starts.length - 1;
  const filled = new Int32Array(rows.width);
  for (let at = 0; at < rows.columns.length; at++) filled[rows.columns[at]]++;
  let denseWidth = 0;
  const densePlaces = filled.map((count) => (count > DENSE_SHARE * size ? denseWidth++ : -1));

  const gram = new Float32Array(size * size);
  if (denseWidth > 0) await setDenseProducts(gram, rows, densePlaces, denseWidth);
  addSparseProducts(gram, rows, densePlaces, filled);
  for (let row = 0; row < size; row++) {
    for (let other = 0; other < row; other++) gram[other * size + row] = gram[row * size + other];
  }
  return gram;
}

async function setDenseProducts(
  lower: Float32Array,
  { starts, columns, values }: SparseRows,
  places: Int32Array,
  width: number,
): Promise<void> {
  const size = starts.length - 1;
  const dense = new Float32Array(size * width);
  for (let row = 0; row < size; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if (places[columns[at]] >= 0) dense[row * width + places[columns[at]]] = values[at];
    }
  }
  const tf = await loadTensorFlow();
  for (let first = 0; first < size; first += BLOCK_ROWS) {
    const count = Math.min(BLOCK_ROWS, size - first);
    const block = tf.tidy(() => {
      const later = tf.tensor2d(dense.subarray(first * width), [size - first, width]);
      // The backend's fast path takes no transposed operand.
      return tf.matMul(later, tf.transpose(tf.slice(later, 0, count)));
    });
    const products = block.dataSync();
    block.dispose();
    for (let row = 0; row < size - first; row++) {
      lower.set(products.subarray(row * count, (row + 1) * count), (first + row) * size + first);
    }
  }
}

/** Each column lists the rows so far that fill it, so only products of two entries are visited. */
function addSparseProducts(
  lower: Float32Array,
  { starts, columns, values }: SparseRows,
  densePlaces: Int32Array,
  filled: Int32Array,
): void {
  const size = starts.length - 1;
  let total = 0;
  const listStarts = filled.map((count) => (total += count) - count);
  const listEnds = listStarts.slice();
  const listedRows = new Int32Array(total);
  const listedValues = new Float32Array(total);
  const sums = new Float64Array(size);
  for (let row = 0; row < size; row++) {
    sums.fill(0);
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const column = columns[at];
      if (densePlaces[column] >= 0) continue;
      const value = values[at];
      const last = listEnds[column]++;
      listedRows[last] = row;
      listedValues[last] = value;
      for (let entry = listStarts[column]; entry <= last; entry++) {
        sums[listedRows[entry]] += value * listedValues[entry];
      }
    }
    for (let other = 0; other <= row; other++) lower[row * size + other] += sums[other];
  }
}
