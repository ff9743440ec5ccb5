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

export interface SparseRow {
  columns: Int32Array;
  values: Float32Array;
}

export function rowOf({ starts, columns, values }: SparseRows, row: number): SparseRow {
  const [start, end] = [starts[row], starts[row + 1]];
  return { columns: columns.subarray(start, end), values: values.subarray(start, end) };
}

/** One below another, in memory that threads share without a copy. */
export function packRows(rows: SparseRow[], width: number): SparseRows {
  const starts = new Int32Array(rows.length + 1);
  rows.forEach(({ values }, row) => (starts[row + 1] = starts[row] + values.length));
  const columns = new Int32Array(new SharedArrayBuffer(4 * starts[rows.length]));
  const values = new Float32Array(new SharedArrayBuffer(columns.byteLength));
  rows.forEach((own, row) => {
    columns.set(own.columns, starts[row]);
    values.set(own.values, starts[row]);
  });
  return { width, starts, columns, values };
}

/** The given rows, in their order. */
export function selectRows(all: SparseRows, rows: number[]): SparseRows {
  return packRows(
    rows.map((row) => rowOf(all, row)),
    all.width,
  );
}

/** The rows of each part in turn. */
export function stackRows(...parts: SparseRows[]): SparseRows {
  const rows = parts.flatMap((part) =>
    Array.from({ length: part.starts.length - 1 }, (_, row) => rowOf(part, row)),
  );
  return packRows(rows, parts[0].width);
}
