import { PRIOR_DEGREES } from "./priors";
import type { Consensus } from "./share-model";

/** A parameter's unit, which is about the prior's standard deviation of a firm's log noise. */
const UNIT = 0.4;

/**
 * The noise in the log scores of each firm. Their geometric mean is the common noise, and their
 * precisions are in Dirichlet proportions, as inverse-gamma variances of unknown scale would be.
 * It takes the first N parameters, whose mean means nothing and is held by a prior of its own.
 */
export class FirmNoise {
  readonly variances: Float64Array;
  /** For the likelihood to fill: the gradient by each firm's log variance. */
  readonly logVarianceGradient: Float64Array;
  private meanParameter = 0;

  constructor(private readonly firmCount: number) {
    this.variances = new Float64Array(firmCount);
    this.logVarianceGradient = new Float64Array(firmCount);
  }

  place(position: Float64Array, noise: number): void {
    const { firmCount } = this;
    let sum = 0;
    for (let firm = 0; firm < firmCount; firm++) sum += position[firm];
    const mean = (this.meanParameter = sum / firmCount);
    for (let firm = 0; firm < firmCount; firm++) {
      this.variances[firm] = noise * noise * Math.exp(2 * UNIT * (position[firm] - mean));
    }
  }

  /** Passes the gradient back to the parameters, and returns their log prior. */
  finish(consensus: Consensus, gradient: Float64Array): number {
    const { firmCount, variances, logVarianceGradient, meanParameter } = this;
    const commonVariance = consensus.noise * consensus.noise;
    let precisionSum = 0;
    let gradientSum = 0;
    for (let firm = 0; firm < firmCount; firm++) {
      precisionSum += commonVariance / variances[firm];
      gradientSum += logVarianceGradient[firm];
    }
    consensus.logNoiseGradient += 2 * gradientSum;
    for (let firm = 0; firm < firmCount; firm++) {
      const proportion = commonVariance / variances[firm] / precisionSum;
      const fromPrior = PRIOR_DEGREES * (firmCount * proportion - 1);
      const fromBallots = 2 * (logVarianceGradient[firm] - gradientSum / firmCount);
      gradient[firm] = UNIT * (fromPrior + fromBallots) - meanParameter;
    }
    return (
      (-firmCount * (PRIOR_DEGREES * Math.log(precisionSum) + meanParameter * meanParameter)) / 2
    );
  }
}
