const MOMENTUM = 0.9;
const SQUARES_MEMORY = 0.99;
const LEAST_SIZE = 1e-6;

/**
 * Adam (Kingma and Ba, 2015), which needs only gradients and bears noise in them. The rate holds
 * for half of the planned steps and then falls to nothing, so that the noise averages out.
 */
export class Adam {
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private taken = 0;
  private meanWeight = 0;
  private squareWeight = 0;

  constructor(
    private readonly position: Float64Array,
    private readonly rate: number,
    private readonly plannedSteps: number,
  ) {
    this.means = new Float64Array(position.length);
    this.squares = new Float64Array(position.length);
  }

  /** Moves the position up the gradient. */
  climb(gradient: Float64Array): void {
    const { position, means, squares } = this;
    const rate = this.rate * Math.min(1, 2 * (1 - this.taken++ / this.plannedSteps));
    this.meanWeight += (1 - MOMENTUM) * (1 - this.meanWeight);
    this.squareWeight += (1 - SQUARES_MEMORY) * (1 - this.squareWeight);
    const step = (rate * Math.sqrt(this.squareWeight)) / this.meanWeight;
    for (let at = 0; at < position.length; at++) {
      const slope = gradient[at];
      means[at] += (1 - MOMENTUM) * (slope - means[at]);
      squares[at] += (1 - SQUARES_MEMORY) * (slope * slope - squares[at]);
      position[at] += (step * means[at]) / (Math.sqrt(squares[at]) + LEAST_SIZE);
    }
  }
}
