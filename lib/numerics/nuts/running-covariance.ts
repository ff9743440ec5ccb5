/** Welford's running sums of squares: the diagonal alone, or a row-major lower triangle too. */
export class RunningCovariance {
  count = 0;
  readonly squares: Float64Array;
  readonly products: Float64Array;
  private readonly mean: Float64Array;
  private readonly offset: Float64Array;

  constructor(dimension: number, keepsProducts: boolean) {
    this.squares = new Float64Array(dimension);
    this.products = new Float64Array(keepsProducts ? dimension * dimension : 0);
    this.mean = new Float64Array(dimension);
    this.offset = new Float64Array(dimension);
  }

  add(values: Float64Array): void {
    const { squares, products, mean, offset } = this;
    const dimension = values.length;
    const count = ++this.count;
    for (let row = 0; row < dimension; row++) {
      offset[row] = values[row] - mean[row];
      mean[row] += offset[row] / count;
      const newOffset = values[row] - mean[row];
      squares[row] += newOffset * offset[row];
      if (products.length === 0) continue;
      for (let at = 0; at <= row; at++) products[row * dimension + at] += newOffset * offset[at];
    }
  }
}
