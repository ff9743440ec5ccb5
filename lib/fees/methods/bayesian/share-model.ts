import { solveLower, solveLowerTransposed } from "@/lib/numerics/cholesky";
import type { Model } from "@/lib/numerics/nuts/model";
import type { ModelData } from "./model-data";
import { LEAST_NOISE, TYPICAL_NOISE } from "./priors";

/** The shares and the common noise, as a likelihood sees them. It adds to the two gradients. */
export interface Consensus {
  readonly shares: Float64Array;
  /** Up to a common shift. */
  readonly logShares: Float64Array;
  readonly logShareGradient: Float64Array;
  /** As a part of a score, and before `LEAST_NOISE` is added. */
  noise: number;
  logNoiseGradient: number;
}

/** How ballots scatter about the consensus. Its own parameters come first in the position. */
export interface Likelihood {
  readonly dimension: number;
  /** With the prior of its own parameters, whose gradient it overwrites. */
  logDensity(consensus: Consensus, position: Float64Array, gradient: Float64Array): number;
}

/**
 * A flat Dirichlet prior on the shares, with any likelihood. The sampler moves the log shares'
 * distance from the least-squares fit, counted in that fit's standard errors at the current noise.
 * That takes away the funnel between shares and noise, and the ridges of a thinly linked matter.
 */
export class ShareModel implements Model, Consensus {
  readonly dimension: number;
  /** The shares, then the noise, so that a chain that is stuck in either is noticed. */
  readonly quantityCount: number;
  readonly shares: Float64Array;
  readonly logShares: Float64Array;
  readonly logShareGradient: Float64Array;
  noise = TYPICAL_NOISE;
  logNoiseGradient = 0;
  private wholeNoise = TYPICAL_NOISE;
  private readonly offsets: Float64Array;

  constructor(
    private readonly data: ModelData,
    private readonly likelihood: Likelihood,
  ) {
    const { firmCount } = data;
    this.dimension = likelihood.dimension + firmCount + 1;
    this.quantityCount = firmCount + 1;
    this.shares = new Float64Array(firmCount);
    this.logShares = new Float64Array(firmCount);
    this.logShareGradient = new Float64Array(firmCount);
    this.offsets = new Float64Array(firmCount);
  }

  logDensity(position: Float64Array, gradient: Float64Array): number {
    const { firmCount, gauge, precisionRoot } = this.data;
    const { shares, offsets, logShareGradient } = this;
    let density = this.place(position);
    let shift = 0;
    for (let firm = 0; firm < firmCount; firm++) {
      logShareGradient[firm] = 1 - firmCount * shares[firm];
      shift += gauge[firm] * offsets[firm];
    }
    this.logNoiseGradient = 0;
    density += this.likelihood.logDensity(this, position, gradient);

    const { noise, wholeNoise } = this;
    // The Jacobian of the N - 1 log ratios.
    let wholeNoiseGradient = (firmCount - 1) / wholeNoise;
    for (let firm = 0; firm < firmCount; firm++) {
      wholeNoiseGradient += logShareGradient[firm] * offsets[firm];
      offsets[firm] = wholeNoise * logShareGradient[firm] - shift * gauge[firm];
    }
    solveLower(precisionRoot, firmCount, offsets);
    gradient.set(offsets, this.likelihood.dimension);
    const level = position[this.dimension - 1];
    gradient[this.dimension - 1] =
      this.logNoiseGradient + (wholeNoiseGradient * noise * noise) / wholeNoise - level;
    return density + (firmCount - 1) * Math.log(wholeNoise) - (shift * shift + level * level) / 2;
  }

  report(position: Float64Array, quantities: Float64Array): void {
    this.place(position);
    quantities.set(this.shares);
    quantities[this.data.firmCount] = this.wholeNoise;
  }

  /** Works out the consensus, and returns the sum of its log shares. */
  private place(position: Float64Array): number {
    const { firmCount, fittedLogShares, precisionRoot } = this.data;
    const { shares, logShares, offsets } = this;
    this.noise = TYPICAL_NOISE * Math.exp(position[this.dimension - 1]);
    this.wholeNoise = Math.sqrt(this.noise * this.noise + LEAST_NOISE * LEAST_NOISE);
    const first = this.likelihood.dimension;
    for (let firm = 0; firm < firmCount; firm++) offsets[firm] = position[first + firm];
    solveLowerTransposed(precisionRoot, firmCount, offsets);
    let total = 0;
    let logSum = 0;
    for (let firm = 0; firm < firmCount; firm++) {
      logSum += logShares[firm] = fittedLogShares[firm] + this.wholeNoise * offsets[firm];
      total += shares[firm] = Math.exp(logShares[firm]);
    }
    for (let firm = 0; firm < firmCount; firm++) shares[firm] /= total;
    return logSum - firmCount * Math.log(total);
  }
}
