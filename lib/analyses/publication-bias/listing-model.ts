import type { Model } from "@/lib/numerics/nuts/model";
import { sum } from "@/lib/numerics/vectors";
import { CaseEffectGrid } from "./case-effect-grid";
import { type Design, settingOf } from "./design";
import { paperChanceSeen } from "./paper-chance-seen";
import { addNormalPrior, Regression } from "./regression";

/** The scale of the half-normal prior on the case effect's standard deviation. */
const SPREAD_PRIOR = 1;

/** Where each quantity stands in a draw. The chance of being seen is by outcome; the bias by level. */
export const QUANTITY = { chanceSeen: 0, caseSpread: 2, meanBias: 3, bias: 4 };

/**
 * Which lists have which cases. The last parameter is the case effect's standard deviation. It may
 * take either sign, which the likelihood ignores, so that the sampler meets no edge at zero.
 */
export class ListingModel implements Model {
  readonly dimension: number;
  readonly quantityCount: number;
  readonly isCorrelated = true;
  private readonly regression: Regression;
  private readonly grid: CaseEffectGrid;
  /** The expected number of cases in each setting, node by node. */
  private readonly cases: Float64Array;
  private readonly logOddsGradient: Float64Array;
  /** Each bias's part of all the sightings. */
  private readonly biasWeights: Float64Array;

  constructor(private readonly design: Design) {
    const { listCount, levelCount, sightings } = design;
    this.regression = new Regression(design);
    this.grid = new CaseEffectGrid(design);
    this.dimension = this.regression.dimension + 1;
    this.quantityCount = QUANTITY.bias + this.regression.biasCount;
    this.cases = new Float64Array(4 * levelCount * this.grid.nodes.length);
    this.logOddsGradient = new Float64Array(sightings.length);
    this.biasWeights = new Float64Array(this.regression.biasCount);
    const total = sum(sightings);
    sightings.forEach((count, cell) => {
      this.biasWeights[design.biasByLevel ? Math.floor(cell / (4 * listCount)) : 0] +=
        count / total;
    });
  }

  logDensity(position: Float64Array, gradient: Float64Array): number {
    const { design, grid, regression, cases, logOddsGradient } = this;
    const { nodes, posterior, chances } = grid;
    const size = nodes.length;
    this.place(position);
    cases.fill(0);
    let density = design.estimator === "conditional" ? this.conditionOnBeingSeen() : 0;
    let spreadGradient = 0;
    for (let at = 0; at < design.groups.length; at++) {
      const group = design.groups[at];
      const { count, settings, sightings } = group;
      density += count * grid.weigh(group);
      for (let level = 0; level < settings.length; level++) this.addCases(settings[level], count);
      for (let node = 0; node < size; node++)
        spreadGradient += count * sightings * posterior[node] * nodes[node];
    }
    for (let cell = 0; cell < logOddsGradient.length; cell++) {
      const start = Math.floor(cell / design.listCount) * size;
      let excess = design.sightings[cell];
      density += excess * regression.logOdds[cell];
      for (let node = 0; node < size; node++) {
        const expected = cases[start + node] * chances[cell * size + node];
        excess -= expected;
        spreadGradient -= expected * nodes[node];
      }
      logOddsGradient[cell] = excess;
    }
    density += regression.finish(position, logOddsGradient, gradient);
    gradient[regression.dimension] = spreadGradient;
    return density + addNormalPrior(position, gradient, regression.dimension, SPREAD_PRIOR);
  }

  report(position: Float64Array, quantities: Float64Array): void {
    const { design, grid, biasWeights } = this;
    this.place(position);
    for (let outcome = 0; outcome < 2; outcome++) {
      quantities[QUANTITY.chanceSeen + outcome] =
        design.estimator === "paper"
          ? paperChanceSeen(design, grid, outcome)
          : grid.chanceSeen(outcome);
    }
    quantities[QUANTITY.caseSpread] = Math.abs(position[this.regression.dimension]);
    quantities[QUANTITY.meanBias] = 0;
    for (let at = 0; at < biasWeights.length; at++) {
      quantities[QUANTITY.bias + at] = position[at];
      quantities[QUANTITY.meanBias] += biasWeights[at] * position[at];
    }
  }

  private place(position: Float64Array): void {
    this.regression.place(position);
    this.grid.place(this.regression.logOdds, position[this.regression.dimension]);
  }

  /** Divides each case's likelihood by its chance of being seen. In the gradient, that adds the unseen cases. */
  private conditionOnBeingSeen(): number {
    const { seen, levelCount } = this.design;
    let density = 0;
    for (let outcome = 0; outcome < 2; outcome++) {
      const chance = this.grid.chanceSeen(outcome);
      density -= seen[outcome] * Math.log(chance);
      for (let level = 0; level < levelCount; level++) {
        this.addCases(settingOf(outcome, level, true), seen[outcome] / chance);
      }
    }
    return density;
  }

  private addCases(setting: number, count: number): void {
    const { posterior } = this.grid;
    const start = setting * posterior.length;
    for (let node = 0; node < posterior.length; node++)
      this.cases[start + node] += count * posterior[node];
  }
}
