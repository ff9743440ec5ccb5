import { dot } from "@/lib/numerics/vectors";
import type { RobustModel } from "../../methods/robust/model";
import { FitCovariance, NormalEquations } from "../../methods/robust/normal-equations";
import { HONEST } from "../../methods/robust/priors";
import { GRADE_COUNT, type Verdicts } from "../../methods/robust/verdicts";
import { chanceOfBound, precisionAsRounded } from "./rounded-ratings";

/** Sums over a chain's states, for one rating. "Level" is the rated firm's log share less the mean. */
class Sums {
  weight = 0;
  /** The part of `weight` that is lost while each scheme rules the rating. */
  readonly lostTo = new Map<number, number>();
  gap = 0;
  pull = 0;
  precision = 0;
  /** Of the step that deleting the rating gives the rated firm's log share, and the mean log share. */
  step = 0;
  meanStep = 0;
  /** Of the level without the rating, and of the state's importance once it is deleted. */
  level = 0;
  levelSquares = 0;
  importance = 0;
  importanceSquares = 0;
  importantLevel = 0;
}

/**
 * Given a state of the chain the model is Gaussian, so deleting a rating moves the fit by a known
 * step. Deleting it also changes which states are likely: each is reweighted by one over its
 * forecast density for that rating.
 */
export class DeletionTally {
  readonly sums: Sums[];
  count = 0;
  private readonly equations: NormalEquations;
  private readonly covariance: FitCovariance;
  private readonly residuals: Float64Array;
  private readonly chances = new Float64Array(GRADE_COUNT);

  constructor(
    private readonly model: RobustModel,
    private readonly shares: Float64Array,
  ) {
    this.sums = Array.from(model.firmOf, () => new Sums());
    this.equations = new NormalEquations(model);
    this.covariance = new FitCovariance(this.equations);
    this.residuals = new Float64Array(model.firmOf.length);
  }

  add(verdicts: Verdicts): void {
    const { model, equations, covariance, residuals, shares } = this;
    const { values, precisions } = verdicts;
    equations.priorPrecisions.set(verdicts.state.sharePrecisions);
    equations.solve(values, precisions);
    equations.findResiduals(values, precisions, residuals);
    covariance.update(precisions);
    const firmsWithMean = this.timesShares(covariance.ofFirms);
    const ballotsWithMean = this.timesShares(covariance.ofBallots);
    const meanLogShare = dot(equations.logShares, shares);
    this.count++;

    for (let rating = 0; rating < values.length; rating++) {
      const firm = model.firmOf[rating];
      const fitVariance = covariance.between(rating, rating);
      const unfitted = Math.max(1 - precisions[rating] * fitVariance, Number.EPSILON);
      const gap = residuals[rating] / unfitted;
      const forecastVariance = fitVariance / unfitted;
      const { density: atScore, slope } = this.weigh(verdicts, rating, gap, forecastVariance);
      const density = model.isBound[rating]
        ? chanceOfBound(verdicts, rating, gap, forecastVariance)
        : atScore;

      const withFirm = covariance.withFirm(rating, firm);
      const withMean = firmsWithMean[firm] - ballotsWithMean[model.ballotOf[rating]];
      const level =
        equations.logShares[firm] - meanLogShare - (withFirm - withMean) * precisions[rating] * gap;
      const sums = this.sums[rating];
      sums.pull += precisions[rating] * residuals[rating];
      sums.precision += precisionAsRounded(verdicts, rating, residuals[rating]);
      sums.step -= (withFirm * slope) / unfitted;
      sums.meanStep -= (withMean * slope) / unfitted;
      sums.level += level;
      sums.levelSquares += level * level;
      sums.importance += 1 / density;
      sums.importanceSquares += 1 / (density * density);
      sums.importantLevel += level / density;
    }
  }

  /** The step in the rated firm's log share and the mean log share, were the rating deleted. */
  deletionStep(rating: number): { step: number; meanStep: number } {
    const { count } = this;
    const sums = this.sums[rating];
    const level = sums.level / count;
    const shift = sums.importantLevel / sums.importance - level;
    const unevenness = sums.importanceSquares / (sums.importance * sums.importance) - 1 / count;
    const noise = (sums.levelSquares / count - level * level) * unevenness;
    // The reweighting is kept only so far as it stands out from its own sampling error.
    const kept = shift * shift > noise ? shift - noise / shift : 0;
    return { step: sums.step / count + (kept || 0), meanStep: sums.meanStep / count };
  }

  /**
   * Tallies the rating's weight against the forecast that the other ratings make of it. Returns its
   * forecast density and minus that density's log slope, with its grade summed out.
   */
  private weigh(
    verdicts: Verdicts,
    rating: number,
    gap: number,
    forecastVariance: number,
  ): { density: number; slope: number } {
    const { model, chances } = this;
    const sums = this.sums[rating];
    const ruler = verdicts.rulers[rating];
    const ballot = model.ballotOf[rating];
    const fullVariance = verdicts.raterVariance(ballot) / model.ballotWeights[ballot];
    const shift = verdicts.state.logScores[rating] - verdicts.values[rating];
    sums.gap += gap + shift;

    if (!verdicts.isGraded(rating)) {
      const precision = 1 / (1 / verdicts.precisions[rating] + forecastVariance);
      const partLeft = shift === 0 ? 1 : Math.min(1, Math.max(0, gap / (gap + shift)));
      const weight = partLeft * fullVariance * verdicts.precisions[rating];
      sums.weight += weight;
      if (ruler >= 0) sums.lostTo.set(ruler, (sums.lostTo.get(ruler) ?? 0) + 1 - weight);
      const density = Math.sqrt(precision) * Math.exp(-0.5 * gap * gap * precision);
      return { density, slope: gap * precision };
    }

    const density = verdicts.weighGrades(rating, gap, forecastVariance, chances);
    let precision = 0;
    let slope = 0;
    let onTargetDensity = 0;
    let onTargetPrecision = 0;
    for (let grade = HONEST; grade < GRADE_COUNT; grade++) {
      const variance = verdicts.varianceAt(rating, grade);
      precision += chances[grade] / (density * variance);
      slope += (gap * chances[grade]) / (density * (variance + forecastVariance));
      const onTarget = verdicts.state.gradeRates[grade] / Math.sqrt(variance + forecastVariance);
      onTargetDensity += onTarget;
      onTargetPrecision += onTarget / variance;
    }
    // A full weight is that of a rating which hits the forecast exactly.
    const roughness = fullVariance / verdicts.varianceAt(rating, HONEST);
    sums.weight += (roughness * precision * onTargetDensity) / onTargetPrecision;
    return { density, slope };
  }

  private timesShares(rows: Float64Array): Float64Array {
    const { length } = this.shares;
    const products = new Float64Array(rows.length / length);
    for (let row = 0; row < products.length; row++) {
      for (let k = 0; k < length; k++) products[row] += rows[row * length + k] * this.shares[k];
    }
    return products;
  }
}
