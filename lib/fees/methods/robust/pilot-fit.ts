import { sum } from "@/lib/numerics/vectors";
import { boundAsReading } from "@/lib/numerics/truncated-normal";
import { FitCovariance, NormalEquations } from "./normal-equations";
import { toShares } from "../../log-shares";
import type { Observations } from "./observations";
import { COMMON_NOISE, LOG_SHARE_VARIANCE, RATER_NOISE_DEGREES } from "./priors";

const ROUNDS = 6;
/** Standard deviations past which a rating's weight falls with the square of its residual. */
const GROSS = 3;

/** A quick deterministic fit, which only decides what the sampler should test. */
export interface PilotFit {
  /** The noise that plain least squares leaves. */
  plainNoise: number;
  /** Ratings beyond the fewest that fix the shares, zeros and bounds aside. */
  spareRatings: number;
  shares: number[];
  precisions: Float64Array;
  residuals: Float64Array;
  covariance: FitCovariance;
}

export function fitPilot(observations: Observations): PilotFit {
  const { ballotOf, firmOf, ballotWeights, zeroVariances, isBound, ballotCount } = observations;
  const logScores = observations.logScores.slice();
  const isVague = (rating: number): boolean => zeroVariances[rating] > 0 || isBound[rating] === 1;
  const system = new NormalEquations(
    observations,
    new Float64Array(observations.firmCount).fill(1 / LOG_SHARE_VARIANCE),
  );
  const residuals = new Float64Array(logScores.length);
  const precisions = new Float64Array(logScores.length);
  const scoredFirms = firmOf.filter((_, rating) => !isVague(rating));
  const spareRatings = Math.max(
    0,
    scoredFirms.length - ballotCount - new Set(scoredFirms).size + 1,
  );
  const spareFraction = spareRatings / scoredFirms.length;
  const variances = new Float64Array(ballotCount);

  /** After the first fit, a bound is replaced by the reading that would teach as much. */
  function refit(isFirst: boolean): void {
    residuals.forEach((residual, rating) => {
      let variance = variances[ballotOf[rating]] + zeroVariances[rating];
      if (isBound[rating] && !isFirst) {
        const [fitted, noise] = [logScores[rating] - residual, Math.sqrt(variance)];
        const reading = boundAsReading((observations.highs[rating] - fitted) / noise);
        residual = reading.gap * noise;
        logScores[rating] = fitted + residual;
        variance *= reading.variance;
      }
      const tempered = Math.max(variance, (residual * residual) / (GROSS * GROSS));
      precisions[rating] = ballotWeights[ballotOf[rating]] / tempered;
    });
    system.solve(logScores, precisions);
    system.findResiduals(logScores, precisions, residuals);
  }

  /** Each residual counts for no more than `cap`, and zeros and bounds not at all. */
  function estimateVariances(cap: number): number {
    const squares = new Float64Array(ballotCount);
    const degrees = new Float64Array(ballotCount);
    residuals.forEach((residual, rating) => {
      if (isVague(rating)) return;
      squares[ballotOf[rating]] += Math.min(residual * residual, cap);
      degrees[ballotOf[rating]] += spareFraction;
    });
    const common = Math.max(sum(squares) / sum(degrees), square(COMMON_NOISE.least));
    squares.forEach((own, ballot) => {
      variances[ballot] =
        (own + RATER_NOISE_DEGREES * common) / (degrees[ballot] + RATER_NOISE_DEGREES);
    });
    return common;
  }

  const hasEvidence = spareRatings > 0;
  variances.fill(square(hasEvidence ? COMMON_NOISE.least : COMMON_NOISE.usual));
  refit(true);
  const plainVariance = hasEvidence ? estimateVariances(Infinity) : variances[0];
  for (let round = 0, common = plainVariance; hasEvidence && round < ROUNDS; round++) {
    if (round > 0) common = estimateVariances(GROSS * GROSS * common * spareFraction);
    refit(false);
  }
  const covariance = new FitCovariance(system).update(precisions);
  return {
    plainNoise: Math.sqrt(plainVariance),
    spareRatings,
    shares: toShares(system.logShares),
    precisions,
    residuals,
    covariance,
  };
}

function square(value: number): number {
  return value * value;
}
