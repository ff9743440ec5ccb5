import type { PreparedRatings } from "../prepared-ratings";

/** A ballot on the log scale. `weights` starts at the ballot's weight, and a fit may lower it. */
export interface LogBallot {
  raterFirm: number;
  weight: number;
  rated: Int32Array;
  logScores: Float64Array;
  weights: Float64Array;
}

export function toLogBallots({ ballots }: PreparedRatings): LogBallot[] {
  return ballots.map(({ raterFirm, weight, rated, scores }) => ({
    raterFirm,
    weight,
    rated: Int32Array.from(rated),
    logScores: Float64Array.from(scores, Math.log),
    weights: new Float64Array(rated.length).fill(weight),
  }));
}

/** Each solve shrinks the squared gradient by this factor, unless it is already rounding error. */
const REDUCTION = 1e-8;
const NEGLIGIBLE = 1e-26;

/**
 * Weighted least squares for log score = log share + the ballot's scale, with the scales
 * eliminated. Conjugate gradients need no matrix, so a step costs one pass over the ratings.
 */
export class LogRatioSystem {
  private readonly gradient: Float64Array;
  private readonly diagonal: Float64Array;
  private readonly direction: Float64Array;
  private readonly curved: Float64Array;

  constructor(private readonly firmCount: number) {
    this.gradient = new Float64Array(firmCount);
    this.diagonal = new Float64Array(firmCount);
    this.direction = new Float64Array(firmCount);
    this.curved = new Float64Array(firmCount);
  }

  /** Moves `logShares` to the least-squares fit, leaving about 10^-4 of the way to go. */
  improve(ballots: LogBallot[], logShares: Float64Array): void {
    const { firmCount, gradient, diagonal, direction, curved } = this;
    this.measureGradient(ballots, logShares);
    direction.fill(0);
    let size = this.gradientSize();
    let carried = 0;
    const goal = Math.max(size * REDUCTION, NEGLIGIBLE);
    for (let step = 0; step < 4 * firmCount && size > goal; step++) {
      for (let firm = 0; firm < firmCount; firm++) {
        direction[firm] = gradient[firm] / diagonal[firm] + carried * direction[firm];
      }
      const curvature = this.curveDirection(ballots);
      if (!(curvature > NEGLIGIBLE)) return;
      const length = size / curvature;
      for (let firm = 0; firm < firmCount; firm++) {
        logShares[firm] += length * direction[firm];
        gradient[firm] -= length * curved[firm];
      }
      const earlierSize = size;
      size = this.gradientSize();
      carried = size / earlierSize;
    }
  }

  private measureGradient(ballots: LogBallot[], logShares: Float64Array): void {
    const { gradient, diagonal } = this;
    gradient.fill(0);
    diagonal.fill(0);
    for (const ballot of ballots) {
      const { rated, logScores, weights } = ballot;
      const scale = ballotScale(ballot, logShares);
      for (let position = 0; position < rated.length; position++) {
        const firm = rated[position];
        gradient[firm] += weights[position] * (logScores[position] - logShares[firm] - scale);
        diagonal[firm] += weights[position];
      }
    }
    for (let firm = 0; firm < this.firmCount; firm++) diagonal[firm] ||= 1;
  }

  private gradientSize(): number {
    const { gradient, diagonal } = this;
    let size = 0;
    for (let firm = 0; firm < gradient.length; firm++) {
      size += (gradient[firm] * gradient[firm]) / diagonal[firm];
    }
    return size;
  }

  /** Multiplies the direction by the normal matrix, and returns the curvature along it. */
  private curveDirection(ballots: LogBallot[]): number {
    const { direction, curved } = this;
    curved.fill(0);
    for (const { rated, weights } of ballots) {
      let total = 0;
      let moved = 0;
      for (let position = 0; position < rated.length; position++) {
        total += weights[position];
        moved += weights[position] * direction[rated[position]];
      }
      const mean = moved / total;
      for (let position = 0; position < rated.length; position++) {
        const firm = rated[position];
        curved[firm] += weights[position] * (direction[firm] - mean);
      }
    }
    let curvature = 0;
    for (let firm = 0; firm < curved.length; firm++) curvature += curved[firm] * direction[firm];
    return curvature;
  }
}

/** The scale that best fits a ballot to the given log shares. */
export function ballotScale(
  { rated, logScores, weights }: LogBallot,
  logShares: Float64Array,
): number {
  let total = 0;
  let gap = 0;
  for (let position = 0; position < rated.length; position++) {
    total += weights[position];
    gap += weights[position] * (logScores[position] - logShares[rated[position]]);
  }
  return gap / total;
}
