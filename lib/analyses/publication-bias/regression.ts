import { type Design, settingOf } from "./design";

// Standard deviations of the normal priors, in log odds. A list that copies the official reporter
// has no finite estimate, so the priors must be proper.
const BIAS_PRIOR = 1.5;
const LIST_PRIOR = 5;
const DEPENDENCE_PRIOR = 5;
const LEVEL_PRIOR = 3;

/**
 * The fixed terms of Cheng's equations 1.1 to 1.3. The parameters are the biases, the levels'
 * effects, each list's log odds for an unpublished opinion (his γ + ρ), and then, for each list but
 * the official one, its log odds for a published opinion (γ). Levels count from their mean.
 */
export class Regression {
  readonly dimension: number;
  readonly biasCount: number;
  /** For each setting, list by list. */
  readonly logOdds: Float64Array;
  private readonly firstList: number;
  /** For each entry of `logOdds`, the three parameters that add up to it. -1 is none. */
  private readonly terms: { bias: number; level: number; list: number }[] = [];

  constructor(private readonly design: Design) {
    const { listCount, levelCount, official, biasByLevel } = design;
    this.biasCount = biasByLevel ? levelCount : 1;
    this.firstList = this.biasCount + levelCount;
    this.dimension = this.firstList + (official < 0 ? listCount : 2 * listCount - 1);
    this.logOdds = new Float64Array(design.sightings.length);
    for (let level = 0; level < levelCount; level++) {
      for (const outcome of [0, 1]) {
        for (const isUnpublished of [false, true]) {
          for (let list = 0; list < listCount; list++) {
            this.terms[settingOf(outcome, level, isUnpublished) * listCount + list] = {
              bias: outcome === 0 ? -1 : Math.min(level, this.biasCount - 1),
              level: this.biasCount + level,
              list: isUnpublished ? this.firstList + list : this.whenPublished(list),
            };
          }
        }
      }
    }
  }

  place(position: Float64Array): void {
    let levelSum = 0;
    for (let at = this.biasCount; at < this.firstList; at++) levelSum += position[at];
    const meanLevel = levelSum / this.design.levelCount;
    for (let cell = 0; cell < this.terms.length; cell++) {
      const { bias, level, list } = this.terms[cell];
      this.logOdds[cell] =
        (bias < 0 ? 0 : position[bias]) + position[level] - meanLevel + position[list];
    }
  }

  /** Passes the gradient back to the parameters, and returns their log prior. */
  finish(position: Float64Array, logOddsGradient: Float64Array, gradient: Float64Array): number {
    const { listCount, levelCount } = this.design;
    gradient.fill(0);
    let total = 0;
    for (let cell = 0; cell < this.terms.length; cell++) {
      const { bias, level, list } = this.terms[cell];
      if (bias >= 0) gradient[bias] += logOddsGradient[cell];
      gradient[level] += logOddsGradient[cell];
      gradient[list] += logOddsGradient[cell];
      total += logOddsGradient[cell];
    }
    let density = 0;
    for (let at = 0; at < this.firstList; at++) {
      const isBias = at < this.biasCount;
      if (!isBias) gradient[at] -= total / levelCount;
      density += addNormalPrior(position, gradient, at, isBias ? BIAS_PRIOR : LEVEL_PRIOR);
    }
    for (let list = 0; list < listCount; list++) {
      const unpublished = this.firstList + list;
      const published = this.whenPublished(list);
      density += addNormalPrior(position, gradient, published, LIST_PRIOR);
      const dependence = (position[unpublished] - position[published]) / DEPENDENCE_PRIOR;
      density -= (dependence * dependence) / 2;
      gradient[unpublished] -= dependence / DEPENDENCE_PRIOR;
      gradient[published] += dependence / DEPENDENCE_PRIOR;
    }
    return density;
  }

  private whenPublished(list: number): number {
    const { listCount, official } = this.design;
    if (official < 0 || list === official) return this.firstList + list;
    return this.firstList + listCount + list - Number(list > official);
  }
}

export function addNormalPrior(
  position: Float64Array,
  gradient: Float64Array,
  at: number,
  scale: number,
): number {
  const standardised = position[at] / scale;
  gradient[at] -= standardised / scale;
  return (-standardised * standardised) / 2;
}
