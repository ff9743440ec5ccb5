import { FIRM_NOISE_SPREAD } from "./priors";
import type { Consensus } from "./share-model";

/**
 * The noise in the log scores of each firm: log-normal, with the common noise as geometric mean.
 * It takes the first N parameters, which are standard normal.
 */
export class FirmNoise {
  readonly variances: Float64Array;
  /** For the likelihood to fill: the gradient by each firm's log variance. */
  readonly logVarianceGradient: Float64Array;

  constructor(private readonly firmCount: number) {
    this.variances = new Float64Array(firmCount);
    this.logVarianceGradient = new Float64Array(firmCount);
  }

  place(position: Float64Array, noise: number): void {
    const mean = this.meanOf(position);
    for (let firm = 0; firm < this.firmCount; firm++) {
      const logRatio = FIRM_NOISE_SPREAD * (position[firm] - mean);
      this.variances[firm] = noise * noise * Math.exp(2 * logRatio);
    }
  }

  /** Passes the gradient back to the parameters, and returns their log prior. */
  finish(consensus: Consensus, position: Float64Array, gradient: Float64Array): number {
    const { firmCount, logVarianceGradient } = this;
    const mean = this.meanOf(logVarianceGradient);
    consensus.logNoiseGradient += 2 * firmCount * mean;
    let squares = 0;
    for (let firm = 0; firm < firmCount; firm++) {
      gradient[firm] = 2 * FIRM_NOISE_SPREAD * (logVarianceGradient[firm] - mean) - position[firm];
      squares += position[firm] * position[firm];
    }
    return -squares / 2;
  }

  private meanOf(values: Float64Array): number {
    let sum = 0;
    for (let firm = 0; firm < this.firmCount; firm++) sum += values[firm];
    return sum / this.firmCount;
  }
}
