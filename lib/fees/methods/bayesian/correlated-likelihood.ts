import { ErrorCovariance } from "./error-covariance";
import { FirmNoise } from "./firm-noise";
import type { ModelBallot, ModelData } from "./model-data";
import type { RaterNoise } from "./rater-noise";
import { RatioPrecision } from "./ratio-precision";
import type { Consensus, Likelihood } from "./share-model";

/** Cheng's equation 2.2, with a full covariance on the errors in all N log scores. */
export class CorrelatedLikelihood implements Likelihood {
  readonly dimension: number;
  private readonly firmNoise: FirmNoise;
  private readonly covariance: ErrorCovariance;
  private readonly allFirms: Int32Array;
  private readonly whole: RatioPrecision;
  private readonly precision: RatioPrecision;
  private readonly errors: Float64Array;
  private readonly pulls: Float64Array;

  constructor(
    private readonly data: ModelData,
    private readonly raterNoise: RaterNoise,
  ) {
    const { firmCount } = data;
    this.firmNoise = new FirmNoise(firmCount);
    this.covariance = new ErrorCovariance(firmCount);
    this.dimension = firmCount + this.covariance.parameterCount;
    this.allFirms = Int32Array.from({ length: firmCount }, (_, firm) => firm);
    this.whole = new RatioPrecision(firmCount);
    this.precision = new RatioPrecision(firmCount);
    this.errors = new Float64Array(firmCount);
    this.pulls = new Float64Array(firmCount);
  }

  logDensity(consensus: Consensus, position: Float64Array, gradient: Float64Array): number {
    const { firmCount, ballots } = this.data;
    const { firmNoise, covariance, whole, precision } = this;
    firmNoise.place(position, consensus.noise);
    let density = covariance.place(position, firmNoise.variances);
    let hasWhole = false;
    for (let at = 0; at < ballots.length; at++) {
      const { rated } = ballots[at];
      const size = rated.length;
      if (size * size * size < (firmCount - size) * firmCount * firmCount) {
        precision.fromCovariance(covariance.matrix, rated);
      } else {
        if (!hasWhole) whole.fromCovariance(covariance.matrix, this.allFirms);
        hasWhole = true;
        precision.fromWhole(whole, rated);
      }
      density += this.addBallot(ballots[at], consensus);
    }
    covariance.finish(firmNoise.variances, firmNoise.logVarianceGradient, gradient);
    return density + firmNoise.finish(consensus, position, gradient);
  }

  private addBallot(ballot: ModelBallot, consensus: Consensus): number {
    const { weight, noiseWeight, rated } = ballot;
    const { pulls, raterNoise } = this;
    const { matrix, logDeterminant } = this.precision;
    const { matrixGradient } = this.covariance;
    const size = rated.length;
    const misfit = this.measureMisfit(ballot, consensus.logShares);
    const trust = weight * raterNoise.precision(misfit, size - 1);
    for (let row = 0; row < size; row++) {
      const pull = trust * pulls[row];
      const start = rated[row] * this.data.firmCount;
      consensus.logShareGradient[rated[row]] += pull;
      for (let at = 0; at <= row; at++) {
        matrixGradient[start + rated[at]] +=
          (pull * pulls[at] - noiseWeight * matrix[row * size + at]) / 2;
      }
    }
    return weight * raterNoise.logDensity(misfit, size - 1) - (noiseWeight * logDeterminant) / 2;
  }

  /** Also leaves the precision times the errors in `pulls`. */
  private measureMisfit({ rated, logScores }: ModelBallot, logShares: Float64Array): number {
    const { errors, pulls } = this;
    const { matrix } = this.precision;
    const size = rated.length;
    const firstGap = logScores[0] - logShares[rated[0]];
    let misfit = 0;
    for (let row = 0; row < size; row++) {
      const error = (errors[row] = logScores[row] - logShares[rated[row]] - firstGap);
      let pull = 0;
      for (let at = 0; at < row; at++) {
        pull += matrix[row * size + at] * errors[at];
        pulls[at] += matrix[row * size + at] * error;
      }
      pulls[row] = pull + matrix[row * size + row] * error;
      misfit += error * (pull + pulls[row]);
    }
    return misfit;
  }
}
