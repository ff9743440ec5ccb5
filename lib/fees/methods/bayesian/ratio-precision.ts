import { factorCholesky, invertCholesky } from "@/lib/numerics/cholesky";

/**
 * The precision of the log ratios among some firms, Qᵀ(Q·Σ·Qᵀ)⁻¹Q in Cheng's section 2.4.2. It is
 * the same whichever firm the ratios are taken to. Matrices are row-major lower triangles.
 */
export class RatioPrecision {
  /** With as many rows as there are rated firms. */
  readonly matrix: Float64Array;
  /** Of Q·Σ·Qᵀ. NaN where rounding has spoiled the covariance. */
  logDeterminant = 0;
  private readonly work: Float64Array;
  private readonly column: Float64Array;

  constructor(private readonly firmCount: number) {
    this.matrix = new Float64Array(firmCount * firmCount);
    this.work = new Float64Array(firmCount * firmCount);
    this.column = new Float64Array(firmCount);
  }

  /** For a short ballot: the cost is the cube of its length. */
  fromCovariance(covariance: Float64Array, rated: Int32Array): void {
    const { matrix, work, column } = this;
    const size = rated.length;
    this.select(covariance, rated, work);
    const isPositive = factorCholesky(work, size);
    invertCholesky(work, size, matrix);
    let rootDeterminant = 1;
    let total = 0;
    for (let row = 0; row < size; row++) {
      rootDeterminant *= work[row * size + row];
      let sum = 0;
      for (let at = 0; at < size; at++) sum += matrix[row * size + at];
      total += column[row] = sum;
    }
    subtractOuterProduct(matrix, size, column, total);
    this.logDeterminant = isPositive
      ? 2 * Math.log(rootDeterminant * Math.sqrt(total))
      : Number.NaN;
  }

  /** For a nearly complete ballot: each firm that it leaves out is integrated out of the whole. */
  fromWhole(whole: RatioPrecision, rated: Int32Array): void {
    const { firmCount, work, column } = this;
    work.set(whole.matrix);
    let pivots = 1;
    for (let firm = 0, next = 0; firm < firmCount; firm++) {
      if (next < rated.length && rated[next] === firm) {
        next++;
        continue;
      }
      for (let at = 0; at < firmCount; at++) {
        column[at] = work[Math.max(at, firm) * firmCount + Math.min(at, firm)];
      }
      pivots *= column[firm];
      subtractOuterProduct(work, firmCount, column, column[firm]);
    }
    this.select(work, rated, this.matrix);
    this.logDeterminant = whole.logDeterminant + Math.log(pivots);
  }

  private select(source: Float64Array, rated: Int32Array, target: Float64Array): void {
    const size = rated.length;
    for (let row = 0; row < size; row++) {
      const start = rated[row] * this.firmCount;
      for (let at = 0; at <= row; at++) target[row * size + at] = source[start + rated[at]];
    }
  }
}

function subtractOuterProduct(
  matrix: Float64Array,
  size: number,
  column: Float64Array,
  divisor: number,
): void {
  for (let row = 0; row < size; row++) {
    const factor = column[row] / divisor;
    for (let at = 0; at <= row; at++) matrix[row * size + at] -= factor * column[at];
  }
}
