import type { RobustModel } from "./model";
import {
  CARELESS,
  GRADES,
  HONEST,
  OUTLIER,
  LOG_SHARE_VARIANCE,
  PACT,
  POOLING,
  SELF_PROMOTION,
  WILD,
} from "./priors";

export const GRADE_COUNT = GRADES.length;
const INFLATIONS = Float64Array.from(GRADES, ({ inflation }) => inflation);
const EXTRA_VARIANCES = Float64Array.from(GRADES, ({ extraVariance }) => extraVariance);

/** Where a chain stands, apart from the shares and scales, which each run starts by drawing. */
export interface ChainState {
  /** As they were before any rounding. */
  logScores: Float64Array;
  grades: Uint8Array;
  isSchemeOn: Uint8Array;
  /** The prior precision of each log share. */
  sharePrecisions: Float64Array;
  commonVariance: number;
  /** Each rater's noise variance, over the common one. */
  relativeVariances: Float64Array;
  gradeRates: Float64Array;
  pactOdds: number;
  promotionOdds: number;
}

export function startingState(model: RobustModel): ChainState {
  return {
    logScores: model.logScores.slice(),
    grades: new Uint8Array(model.firmOf.length).fill(HONEST),
    isSchemeOn: new Uint8Array(model.schemes.length),
    sharePrecisions: Float64Array.from(
      model.isPooled,
      (pooled) => 1 / (pooled ? POOLING.variance : LOG_SHARE_VARIANCE),
    ),
    commonVariance: model.startingVariance,
    relativeVariances: new Float64Array(model.ballotCount).fill(1),
    gradeRates: Float64Array.from(GRADES, ({ rate }) => rate),
    pactOdds: PACT.rate / (1 - PACT.rate),
    promotionOdds: SELF_PROMOTION.rate / (1 - SELF_PROMOTION.rate),
  };
}

/** What a chain's state makes of each rating: its value with any shift taken off, and its precision. */
export class Verdicts {
  readonly values: Float64Array;
  readonly precisions: Float64Array;
  /** The scheme that is on and rules the rating, or -1. While one does, its grade has no effect. */
  readonly rulers: Int32Array;
  /** For each ballot, the least that any other grade adds to an honest rating's variance. */
  readonly leastWidenings: Float64Array;
  private readonly pactOf: Int32Array;
  private readonly groupOf: Int32Array;

  constructor(
    readonly model: RobustModel,
    readonly state: ChainState,
  ) {
    const count = model.firmOf.length;
    this.values = new Float64Array(count);
    this.precisions = new Float64Array(count);
    this.rulers = new Int32Array(count);
    this.leastWidenings = new Float64Array(model.ballotCount);
    this.pactOf = new Int32Array(count).fill(-1);
    this.groupOf = new Int32Array(count).fill(-1);
    model.schemes.forEach(({ ratings, odds }, scheme) => {
      for (const rating of ratings)
        (odds === undefined ? this.pactOf : this.groupOf)[rating] = scheme;
    });
    for (let rating = 0; rating < count; rating++) this.refresh(rating);
    this.refreshPrecisions();
  }

  /** Call after a change to the rating's grade or schemes. */
  refresh(rating: number): void {
    const { isSchemeOn } = this.state;
    const group = this.groupOf[rating];
    const pact = this.pactOf[rating];
    const ruler =
      group >= 0 && isSchemeOn[group] ? group : pact >= 0 && isSchemeOn[pact] ? pact : -1;
    this.rulers[rating] = ruler;
    this.values[rating] =
      this.state.logScores[rating] - (ruler < 0 ? 0 : this.model.schemes[ruler].shift);
    this.precisions[rating] = this.precisionOf(rating);
  }

  moveScore(rating: number, step: number): void {
    this.state.logScores[rating] += step;
    this.values[rating] += step;
  }

  /** Call after a change to the raters' noise. */
  refreshPrecisions(): void {
    const { ballotCount, ballotStarts, ballotWeights } = this.model;
    const { precisions, leastWidenings } = this;
    for (let ballot = 0; ballot < ballotCount; ballot++) {
      const noise = this.raterVariance(ballot);
      const plain = ballotWeights[ballot] / noise;
      const widening = Math.min(noise * (INFLATIONS[CARELESS] - 1), EXTRA_VARIANCES[OUTLIER]);
      leastWidenings[ballot] = widening / ballotWeights[ballot];
      for (let rating = ballotStarts[ballot]; rating < ballotStarts[ballot + 1]; rating++) {
        precisions[rating] = this.isPlain(rating) ? plain : this.precisionOf(rating);
      }
    }
  }

  /** Whether the rating's grade is free, and has an effect. */
  isGraded(rating: number): boolean {
    return this.rulers[rating] < 0 && this.model.isGraded[rating] === 1;
  }

  /** Whether the rating's error is its rater's noise and nothing else, as most are. */
  isPlain(rating: number): boolean {
    return (
      this.state.grades[rating] === HONEST &&
      this.rulers[rating] < 0 &&
      this.model.zeroVariances[rating] === 0
    );
  }

  private precisionOf(rating: number): number {
    const variance = this.noiseVariance(rating) + this.extraVariance(rating);
    return this.model.ballotWeights[this.model.ballotOf[rating]] / variance;
  }

  /** The part of a rating's variance that grows with its rater's noise. */
  noiseVariance(rating: number): number {
    const inflation = this.rulers[rating] < 0 ? INFLATIONS[this.state.grades[rating]] : 1;
    return this.raterVariance(this.model.ballotOf[rating]) * inflation;
  }

  extraVariance(rating: number): number {
    const ruler = this.rulers[rating];
    const extra =
      ruler < 0
        ? EXTRA_VARIANCES[this.state.grades[rating]]
        : this.model.schemes[ruler].extraVariance;
    return extra + this.model.zeroVariances[rating];
  }

  raterVariance(ballot: number): number {
    return this.state.commonVariance * this.state.relativeVariances[ballot];
  }

  /** The variance that a rating would have at a grade, were it in no scheme. */
  varianceAt(rating: number, grade: number): number {
    const ballot = this.model.ballotOf[rating];
    const extra = EXTRA_VARIANCES[grade] + this.model.zeroVariances[rating];
    return (
      (this.raterVariance(ballot) * INFLATIONS[grade] + extra) / this.model.ballotWeights[ballot]
    );
  }

  /**
   * Fills `chances` with each grade's prior rate times the density of a gap between the rating and
   * a forecast of it, and returns their sum.
   */
  weighGrades(
    rating: number,
    gap: number,
    forecastVariance: number,
    chances: Float64Array,
  ): number {
    const { ballotOf, ballotWeights, zeroVariances, extremities } = this.model;
    const { gradeRates } = this.state;
    const lightness = 1 / ballotWeights[ballotOf[rating]];
    const noise = lightness * this.raterVariance(ballotOf[rating]);
    const fixed = lightness * zeroVariances[rating] + forecastVariance;
    let total = 0;
    for (let grade = 0; grade < GRADE_COUNT; grade++) {
      const precision =
        1 / (noise * INFLATIONS[grade] + lightness * EXTRA_VARIANCES[grade] + fixed);
      const density = Math.sqrt(precision) * Math.exp(-0.5 * gap * gap * precision);
      const tilt = grade === WILD ? extremities[rating] : 1;
      total += chances[grade] = gradeRates[grade] * tilt * density;
    }
    return total;
  }

  priorOdds(scheme: number): number {
    const { kind, odds } = this.model.schemes[scheme];
    return odds ?? (kind === "pact" ? this.state.pactOdds : this.state.promotionOdds);
  }
}
