/** A matrix that is mostly zeros. Row `r` has the entries from `starts[r]` up to `starts[r + 1]`. */
export interface SparseRows {
  width: number;
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
}

/** Takes the entries of one row after those of another. */
export class SparseRowsBuilder {
  private readonly starts = [0];
  private columns = new Int32Array(1024);
  private values = new Float32Array(1024);
  private filled = 0;

  add(column: number, value: number): void {
    if (value === 0) return;
    if (this.filled === this.columns.length) this.grow();
    this.columns[this.filled] = column;
    this.values[this.filled++] = value;
  }

  endRow(): void {
    this.starts.push(this.filled);
  }

  build(width: number): SparseRows {
    return {
      width,
      starts: Int32Array.from(this.starts),
      columns: this.columns.subarray(0, this.filled),
      values: this.values.subarray(0, this.filled),
    };
  }

  private grow(): void {
    const { columns, values, filled } = this;
    this.columns = new Int32Array(2 * filled);
    this.values = new Float32Array(2 * filled);
    this.columns.set(columns);
    this.values.set(values);
  }
}

export function rowProduct(rows: SparseRows, row: number, vector: Float64Array): number {
  const { starts, columns, values } = rows;
  let sum = 0;
  for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
    sum += values[at] * vector[columns[at]];
  }
  return sum;
}

/** Adds `factor` times the row to `target`. */
export function addRow(rows: SparseRows, row: number, factor: number, target: Float64Array): void {
  const { starts, columns, values } = rows;
  for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
    target[columns[at]] += factor * values[at];
  }
}

/** The given rows, in their order. `allocate` can put them in shared memory. */
export function selectRows(
  { width, starts, columns, values }: SparseRows,
  rows: number[],
  allocate: (bytes: number) => ArrayBufferLike = (bytes) => new ArrayBuffer(bytes),
): SparseRows {
  const ownStarts = new Int32Array(rows.length + 1);
  rows.forEach((row, at) => (ownStarts[at + 1] = ownStarts[at] + starts[row + 1] - starts[row]));
  const ownColumns = new Int32Array(allocate(4 * ownStarts[rows.length]));
  const ownValues = new Float32Array(allocate(4 * ownStarts[rows.length]));
  rows.forEach((row, at) => {
    ownColumns.set(columns.subarray(starts[row], starts[row + 1]), ownStarts[at]);
    ownValues.set(values.subarray(starts[row], starts[row + 1]), ownStarts[at]);
  });
  return { width, starts: ownStarts, columns: ownColumns, values: ownValues };
}

/** The rows of `first`, then those of `second`. */
export function stackRows(first: SparseRows, second: SparseRows): SparseRows {
  const filled = first.columns.length;
  const starts = new Int32Array(first.starts.length + second.starts.length - 1);
  const columns = new Int32Array(filled + second.columns.length);
  const values = new Float32Array(columns.length);
  starts.set(first.starts);
  starts.set(
    second.starts.map((start) => filled + start),
    first.starts.length - 1,
  );
  columns.set(first.columns);
  columns.set(second.columns, filled);
  values.set(first.values);
  values.set(second.values, filled);
  return { width: first.width, starts, columns, values };
}
