import { mean } from "@/lib/numerics/vectors";
import type { Estimate } from "../findings";
import { casesByJudge, type Court, groupsOf, marked, upperHalf } from "./court";
import { binOf, bounded } from "./effects";
import type { Ranking } from "./estimate-disagreement";
import { slope } from "./regression";

const MOST_JUDGES_LISTED = 200;
const DECILES = 10;

export interface JudgeDisparity {
  judge: string;
  /** From the traits, where `judge` is a code. */
  name?: string;
  cases: number;
  rate: number;
  /** Against the cases of the same strata that the judge did not hear. */
  disparity: Estimate;
  /** The share of the judge's cases in each tenth of the quantiles. */
  deciles: number[];
}

export interface Disparities {
  /** The busiest first. */
  judges: JudgeDisparity[];
  traits: { trait: string; disparity: Estimate }[];
  /** The rate in each tenth, adjusted for features and strata, under each way of ranking panels. */
  decileRates: Record<"quantiles" | "ordinary", (number | null)[]>;
}

/** The ordinary comparisons, by judge and by trait. */
export function measureDisparities(court: Court, ranking: Ranking): Disparities {
  const { outcomes } = court;
  const sample = { values: outcomes, cells: groupsOf(court.stratumOf), widening: 1 };
  const disparityOf = (marks: Int32Array): Estimate =>
    bounded(slope(sample, new Float64Array(marks)));
  const byDecile = (quantiles: Float64Array, items: number[]): number[][] => {
    const deciles = Array.from({ length: DECILES }, (): number[] => []);
    for (const item of items) deciles[binOf(quantiles[item], DECILES)].push(item);
    return deciles;
  };
  const rates = (quantiles: Float64Array): (number | null)[] =>
    byDecile(quantiles, [...outcomes.keys()]).map((items) =>
      items.length > 0 ? mean(outcomes) + mean(items.map((item) => ranking.residuals[item])) : null,
    );
  return {
    judges: casesByJudge(court)
      .map((cases, judge) => ({ cases, judge }))
      .sort((one, two) => two.cases.length - one.cases.length)
      .slice(0, MOST_JUDGES_LISTED)
      .map(({ cases, judge }) => ({
        judge: court.judgeNames[judge],
        name: court.fullNames?.[judge],
        cases: cases.length,
        rate: mean(cases.map((item) => outcomes[item])),
        disparity: disparityOf(marked(outcomes.length, cases)),
        deciles: byDecile(ranking.quantiles, cases).map(({ length }) => length / cases.length),
      })),
    traits: court.characteristics
      .filter(({ isMain }) => isMain)
      .map((trait) => ({ trait: trait.name, disparity: disparityOf(upperHalf(court, trait)) })),
    decileRates: {
      quantiles: rates(ranking.quantiles),
      ordinary: rates(ranking.ordinaryQuantiles),
    },
  };
}
