import { CORRELATION_SHAPE, INDEPENDENT_PART, LEAST_NOISE } from "./priors";

/**
 * The covariance of the errors in all N log scores. Its correlations are those of a Wishart
 * matrix, which gives them the LKJ prior. The parameters are the entries of that matrix's Bartlett
 * factor: they are independent and nearly normal, and follow the firms' N noise parameters.
 */
export class ErrorCovariance {
  readonly parameterCount: number;
  /** Row-major; only the lower triangle is kept. */
  readonly matrix: Float64Array;
  /** For the likelihood to fill, lower triangle only: the symmetric gradient by the matrix. */
  readonly matrixGradient: Float64Array;
  /** The Bartlett factor, with each row scaled to its firm's correlated noise. */
  private readonly root: Float64Array;
  private readonly rowScales: Float64Array;
  private readonly rowGradient: Float64Array;

  constructor(private readonly size: number) {
    this.parameterCount = (size * (size + 1)) / 2;
    this.matrix = new Float64Array(size * size);
    this.matrixGradient = new Float64Array(size * size);
    this.root = new Float64Array(size * size);
    this.rowScales = new Float64Array(size);
    this.rowGradient = new Float64Array(size);
  }

  /** Works out the matrix, and returns the parameters' log prior. */
  place(position: Float64Array, variances: Float64Array): number {
    const { size, matrix, root } = this;
    let density = 0;
    for (let row = 0, first = size; row < size; first += ++row) {
      const start = row * size;
      const degrees = this.degreesOf(row);
      const logDiagonal = position[first + row] / Math.sqrt(2 * degrees);
      for (let at = 0; at < row; at++) root[start + at] = position[first + at];
      root[start + row] = Math.sqrt(degrees) * Math.exp(logDiagonal);
      const squares = this.rowProduct(row, row);
      density += degrees * logDiagonal - squares / 2;
      const scale = Math.sqrt(((1 - INDEPENDENT_PART) * variances[row]) / squares);
      this.rowScales[row] = scale;
      for (let at = 0; at <= row; at++) root[start + at] *= scale;
      for (let other = 0; other < row; other++) matrix[start + other] = this.rowProduct(row, other);
      matrix[start + row] = variances[row] + LEAST_NOISE * LEAST_NOISE;
    }
    this.matrixGradient.fill(0);
    return density;
  }

  /** Passes the matrix's gradient back to the parameters and the log variances. */
  finish(variances: Float64Array, logVarianceGradient: Float64Array, gradient: Float64Array): void {
    const { size, matrixGradient, root, rowGradient } = this;
    for (let row = 0, first = size; row < size; first += ++row) {
      const start = row * size;
      this.measureRowGradient(row);
      let stretch = 0;
      for (let at = 0; at <= row; at++) stretch += rowGradient[at] * root[start + at];
      logVarianceGradient[row] = stretch / 2 + variances[row] * matrixGradient[start + row];

      const scale = this.rowScales[row];
      const shrink = (scale * stretch) / ((1 - INDEPENDENT_PART) * variances[row]) + 1 / scale;
      for (let at = 0; at <= row; at++) {
        gradient[first + at] = scale * rowGradient[at] - shrink * root[start + at];
      }
      const degrees = this.degreesOf(row);
      const diagonal = root[start + row] / scale;
      gradient[first + row] = (gradient[first + row] * diagonal + degrees) / Math.sqrt(2 * degrees);
    }
  }

  /** The gradient by one row of the root, through the entries off the matrix's diagonal. */
  private measureRowGradient(row: number): void {
    const { size, matrixGradient, root, rowGradient } = this;
    for (let at = 0; at <= row; at++) rowGradient[at] = 0;
    for (let other = 0; other < size; other++) {
      if (other === row) continue;
      const last = Math.min(row, other);
      const pull = 2 * matrixGradient[Math.max(row, other) * size + last];
      for (let at = 0; at <= last; at++) rowGradient[at] += pull * root[other * size + at];
    }
  }

  private rowProduct(row: number, earlierRow: number): number {
    const { size, root } = this;
    let sum = 0;
    for (let at = 0; at <= earlierRow; at++)
      sum += root[row * size + at] * root[earlierRow * size + at];
    return sum;
  }

  private degreesOf(row: number): number {
    return 2 * CORRELATION_SHAPE + this.size - 1 - row;
  }
}
