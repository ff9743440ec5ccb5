import { sum } from "@/lib/numerics/vectors";
import { type CaseGroup, type Design, settingOf } from "./design";

const LOWEST_NODE = -5;
/** Further out than the lowest, because the cases that were seen are the more noteworthy. */
const HIGHEST_NODE = 6;

/**
 * Integrates the case effect out by the trapezoid rule on a standard normal. For so smooth an
 * integrand the error falls faster than any power of the spacing, and more lists sharpen its peak.
 */
export class CaseEffectGrid {
  readonly nodes: Float64Array;
  /** The chance of each node for the group last passed to `weigh`. */
  readonly posterior: Float64Array;
  /** The chance of being listed: for each setting, list by list, node by node. */
  readonly chances: Float64Array;
  private readonly weights: Float64Array;
  private readonly logWeights: Float64Array;
  private readonly caseOdds: Float64Array;
  /** The log chance of being on no list: for each setting, node by node. */
  private readonly logMisses: Float64Array;
  private spread = 0;
  /** The group that `posterior` is for, and its log likelihood. */
  private weighed?: CaseGroup;
  private logLikelihood = 0;

  constructor(private readonly design: Design) {
    const { listCount, levelCount } = design;
    const spacing = Math.min(0.45, 1.5 / Math.sqrt(listCount * levelCount));
    const length = Math.ceil((HIGHEST_NODE - LOWEST_NODE) / spacing) + 1;
    this.nodes = Float64Array.from({ length }, (_, node) => LOWEST_NODE + node * spacing);
    const heights = this.nodes.map((node) => Math.exp((-node * node) / 2));
    const total = sum(heights);
    this.weights = heights.map((height) => height / total);
    this.logWeights = this.weights.map(Math.log);
    this.posterior = new Float64Array(length);
    this.caseOdds = new Float64Array(length);
    this.logMisses = new Float64Array(4 * levelCount * length);
    this.chances = new Float64Array(this.logMisses.length * listCount);
  }

  place(logOdds: Float64Array, spread: number): void {
    const { listCount, levelCount, official } = this.design;
    const { nodes, caseOdds, logMisses, chances } = this;
    const size = nodes.length;
    this.spread = spread;
    this.weighed = undefined;
    for (let node = 0; node < size; node++) caseOdds[node] = Math.exp(spread * nodes[node]);
    logMisses.fill(0);
    // With no official reporter every opinion is unpublished, so only odd settings occur.
    const stride = official < 0 ? 2 : 1;
    for (let setting = stride - 1; setting < 4 * levelCount; setting += stride) {
      const start = setting * size;
      // First the odds of being on any list are built up here.
      for (let cell = setting * listCount; cell < (setting + 1) * listCount; cell++) {
        const listOdds = Math.exp(logOdds[cell]);
        for (let node = 0; node < size; node++) {
          const odds = listOdds * caseOdds[node];
          chances[cell * size + node] = odds / (1 + odds);
          logMisses[start + node] += odds * (1 + logMisses[start + node]);
        }
      }
      for (let at = start; at < start + size; at++) logMisses[at] = -Math.log1p(logMisses[at]);
    }
  }

  /** The log likelihood of one of the group's cases, less the fixed log odds of its sightings. */
  weigh(group: CaseGroup): number {
    const last = this.weighed;
    if (last?.settings === group.settings && last.sightings <= group.sightings) {
      for (let done = last.sightings; done < group.sightings; done++) this.addSighting();
    } else {
      this.logLikelihood = this.weighAfresh(group);
    }
    this.weighed = group;
    return this.logLikelihood;
  }

  /** Much quicker than starting again, since it needs no exponentials. */
  private addSighting(): void {
    const { posterior, caseOdds } = this;
    let total = 0;
    for (let node = 0; node < posterior.length; node++) total += posterior[node] *= caseOdds[node];
    for (let node = 0; node < posterior.length; node++) posterior[node] /= total;
    this.logLikelihood += Math.log(total);
  }

  private weighAfresh({ settings, sightings }: CaseGroup): number {
    const { nodes, posterior, logMisses } = this;
    const size = nodes.length;
    let peak = -Infinity;
    for (let node = 0; node < size; node++) {
      let height = this.logWeights[node] + sightings * this.spread * nodes[node];
      for (let level = 0; level < settings.length; level++)
        height += logMisses[settings[level] * size + node];
      posterior[node] = height;
      if (height > peak) peak = height;
    }
    let total = 0;
    for (let node = 0; node < size; node++)
      total += posterior[node] = Math.exp(posterior[node] - peak);
    for (let node = 0; node < size; node++) posterior[node] /= total;
    return peak + Math.log(total);
  }

  /** The chance that a case is on any list. Leaves in `posterior` that of each node and no list. */
  chanceSeen(outcome: number): number {
    const { weights, posterior, logMisses } = this;
    this.weighed = undefined;
    let chance = 0;
    for (let node = 0; node < weights.length; node++) {
      let logMiss = 0;
      for (let level = 0; level < this.design.levelCount; level++) {
        logMiss += logMisses[settingOf(outcome, level, true) * weights.length + node];
      }
      const seen = -weights[node] * Math.expm1(logMiss);
      chance += seen;
      posterior[node] = weights[node] - seen;
    }
    return chance;
  }
}
