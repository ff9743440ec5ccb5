import { FirmNoise } from "./firm-noise";
import type { ModelBallot, ModelData } from "./model-data";
import { LEAST_NOISE } from "./priors";
import type { RaterNoise } from "./rater-noise";
import type { Consensus, Likelihood } from "./share-model";

/** Cheng's equation 2.2 with independent errors in the log scores, at one pass over the ratings. */
export class DiagonalLikelihood implements Likelihood {
  readonly dimension: number;
  private readonly firmNoise: FirmNoise;
  private readonly ratingCounts: Float64Array;
  private readonly precisions: Float64Array;
  /** For each firm, the sum over its ratings of the squared error that the ballots lead one to expect. */
  private readonly squares: Float64Array;

  constructor(
    private readonly data: ModelData,
    private readonly raterNoise: RaterNoise,
  ) {
    const { firmCount, ballots } = data;
    this.dimension = firmCount;
    this.firmNoise = new FirmNoise(firmCount);
    this.ratingCounts = new Float64Array(firmCount);
    for (const { noiseWeight, rated } of ballots) {
      for (const firm of rated) this.ratingCounts[firm] += noiseWeight;
    }
    this.precisions = new Float64Array(firmCount);
    this.squares = new Float64Array(firmCount);
  }

  logDensity(consensus: Consensus, position: Float64Array, gradient: Float64Array): number {
    const { firmCount, ballots } = this.data;
    const { firmNoise, ratingCounts, precisions, squares } = this;
    const { variances, logVarianceGradient } = firmNoise;
    firmNoise.place(position, consensus.noise);
    let density = 0;
    for (let firm = 0; firm < firmCount; firm++) {
      precisions[firm] = 1 / (variances[firm] + LEAST_NOISE * LEAST_NOISE);
      density += (ratingCounts[firm] * Math.log(precisions[firm])) / 2;
    }
    squares.fill(0);
    for (let at = 0; at < ballots.length; at++) density += this.addBallot(ballots[at], consensus);
    for (let firm = 0; firm < firmCount; firm++) {
      const excess = squares[firm] * precisions[firm] - ratingCounts[firm];
      logVarianceGradient[firm] = (excess * precisions[firm] * variances[firm]) / 2;
    }
    return density + firmNoise.finish(consensus, position, gradient);
  }

  /** Only ratios count, so errors are taken from their precision-weighted mean on the ballot. */
  private addBallot(ballot: ModelBallot, consensus: Consensus): number {
    const { weight, noiseWeight, rated, logScores } = ballot;
    const { precisions, squares, raterNoise } = this;
    const { logShares, logShareGradient } = consensus;
    const firstGap = logScores[0] - logShares[rated[0]];
    let total = 0;
    let gapSum = 0;
    let gapSquares = 0;
    for (let at = 0; at < rated.length; at++) {
      const precision = precisions[rated[at]];
      const gap = logScores[at] - logShares[rated[at]] - firstGap;
      total += precision;
      gapSum += precision * gap;
      gapSquares += precision * gap * gap;
    }
    const misfit = gapSquares - (gapSum * gapSum) / total;
    const scale = firstGap + gapSum / total;
    const trust = weight * raterNoise.precision(misfit, rated.length - 1);
    const scaleVariance = noiseWeight / total;
    for (let at = 0; at < rated.length; at++) {
      const firm = rated[at];
      const error = logScores[at] - logShares[firm] - scale;
      logShareGradient[firm] += trust * precisions[firm] * error;
      squares[firm] += trust * error * error + scaleVariance;
    }
    return (
      weight * raterNoise.logDensity(misfit, rated.length - 1) - (noiseWeight * Math.log(total)) / 2
    );
  }
}
