import type { SparseRows } from "@/lib/learning/sparse-rows";

/** With each column times its weight, and then each row of length 1. */
export function unitRows(rows: SparseRows, weights: Float64Array): SparseRows {
  const { starts, columns } = rows;
  const values = rows.values.slice();
  for (let row = 0; row + 1 < starts.length; row++) {
    let squares = 0;
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      values[at] *= weights[columns[at]];
      squares += values[at] * values[at];
    }
    const inverse = squares > 0 ? 1 / Math.sqrt(squares) : 0;
    for (let at = starts[row]; at < starts[row + 1]; at++) values[at] *= inverse;
  }
  return { ...rows, values };
}

/** Logarithmic counts, weighted by each word's rarity in `training`. */
export function tfIdf(counts: SparseRows, training: SparseRows): SparseRows {
  const documentCounts = new Float64Array(training.width);
  for (const word of training.columns) documentCounts[word]++;
  const rarities = documentCounts.map(
    (count) => 1 + Math.log(training.starts.length / (1 + count)),
  );
  return unitRows(
    { ...counts, values: counts.values.map((count) => 1 + Math.log(count)) },
    rarities,
  );
}
