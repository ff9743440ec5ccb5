/** A position, with what the model said of it. */
export class Point {
  readonly position: Float64Array;
  readonly gradient: Float64Array;
  logDensity = Number.NaN;

  constructor(dimension: number) {
    this.position = new Float64Array(dimension);
    this.gradient = new Float64Array(dimension);
  }

  copy(other: Point): void {
    this.position.set(other.position);
    this.gradient.set(other.gradient);
    this.logDensity = other.logDensity;
  }
}
