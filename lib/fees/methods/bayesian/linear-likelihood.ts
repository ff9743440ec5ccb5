import type { ModelData } from "./model-data";
import { LEAST_NOISE, PRIOR_DEGREES } from "./priors";
import type { Consensus, Likelihood } from "./share-model";

/**
 * Cheng's equation 2.1: a score is the firm's part of the rated firms' shares, plus a normal
 * error. Each firm's variance has an inverse-gamma prior, and is integrated out.
 */
export class LinearLikelihood implements Likelihood {
  readonly dimension = 0;
  private readonly meanScore: number;
  private readonly degrees: Float64Array;
  private readonly squares: Float64Array;
  private readonly precisions: Float64Array;
  private readonly ballotScales: Float64Array;

  constructor(private readonly data: ModelData) {
    const { firmCount, ballots } = data;
    this.degrees = new Float64Array(firmCount).fill(PRIOR_DEGREES);
    let ballotCount = 0;
    let ratingCount = 0;
    for (const { noiseWeight, rated } of ballots) {
      for (const firm of rated) this.degrees[firm] += noiseWeight;
      ballotCount += noiseWeight;
      ratingCount += noiseWeight * rated.length;
    }
    this.meanScore = ballotCount / ratingCount;
    this.squares = new Float64Array(firmCount);
    this.precisions = new Float64Array(firmCount);
    this.ballotScales = new Float64Array(ballots.length);
  }

  logDensity(consensus: Consensus): number {
    const { degrees, squares, precisions, meanScore } = this;
    const unit = PRIOR_DEGREES * meanScore * meanScore;
    const varyingSquares = unit * consensus.noise * consensus.noise;
    const priorSquares = varyingSquares + unit * LEAST_NOISE * LEAST_NOISE;
    squares.fill(priorSquares);
    this.addSquaredErrors(consensus.shares);
    let density = (squares.length * PRIOR_DEGREES * Math.log(priorSquares)) / 2;
    for (let firm = 0; firm < squares.length; firm++) {
      density -= (degrees[firm] * Math.log(squares[firm])) / 2;
      precisions[firm] = degrees[firm] / squares[firm];
      consensus.logNoiseGradient +=
        varyingSquares * (PRIOR_DEGREES / priorSquares - precisions[firm]);
    }
    this.addShareGradient(consensus);
    return density;
  }

  private addSquaredErrors(shares: Float64Array): void {
    const { ballots } = this.data;
    for (let ballot = 0; ballot < ballots.length; ballot++) {
      const { weight, rated, scores } = ballots[ballot];
      let total = 0;
      for (let at = 0; at < rated.length; at++) total += shares[rated[at]];
      const scale = (this.ballotScales[ballot] = 1 / total);
      for (let at = 0; at < rated.length; at++) {
        const error = scores[at] - scale * shares[rated[at]];
        this.squares[rated[at]] += weight * error * error;
      }
    }
  }

  private addShareGradient({ shares, logShareGradient }: Consensus): void {
    const { ballots } = this.data;
    for (let ballot = 0; ballot < ballots.length; ballot++) {
      const { weight, rated, scores } = ballots[ballot];
      const scale = this.ballotScales[ballot];
      let totalPull = 0;
      for (let at = 0; at < rated.length; at++) {
        const expected = scale * shares[rated[at]];
        const pull = weight * this.precisions[rated[at]] * (scores[at] - expected) * expected;
        logShareGradient[rated[at]] += pull;
        totalPull += pull;
      }
      for (let at = 0; at < rated.length; at++) {
        logShareGradient[rated[at]] -= totalPull * scale * shares[rated[at]];
      }
    }
  }
}
