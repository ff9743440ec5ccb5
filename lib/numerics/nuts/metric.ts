/**
 * The inverse mass matrix, held as its square root: a scale for each parameter, or a row-major
 * lower triangle. Momenta are then standard normal.
 */
export class Metric {
  private readonly isDiagonal: boolean;

  constructor(
    readonly root: Float64Array,
    private readonly dimension: number,
  ) {
    this.isDiagonal = root.length === dimension;
  }

  /** Adds step · root · momentum to the position. */
  move(position: Float64Array, momentum: Float64Array, step: number): void {
    const { root, dimension } = this;
    if (this.isDiagonal) {
      for (let at = 0; at < dimension; at++) position[at] += step * root[at] * momentum[at];
      return;
    }
    for (let row = 0; row < dimension; row++) {
      let velocity = 0;
      for (let at = 0; at <= row; at++) velocity += root[row * dimension + at] * momentum[at];
      position[row] += step * velocity;
    }
  }

  /** Adds step · rootᵀ · gradient to the momentum. */
  push(momentum: Float64Array, gradient: Float64Array, step: number): void {
    const { root, dimension } = this;
    if (this.isDiagonal) {
      for (let at = 0; at < dimension; at++) momentum[at] += step * root[at] * gradient[at];
      return;
    }
    for (let row = 0; row < dimension; row++) {
      const impulse = step * gradient[row];
      for (let at = 0; at <= row; at++) momentum[at] += root[row * dimension + at] * impulse;
    }
  }
}
