import { dot } from "@/lib/numerics/vectors";
import { tabulateRatings } from "../methods/robust/rating-table";
import type { PreparedRatings } from "../prepared-ratings";
import { criticalValue, type Estimate, type Verdict, verdictOf } from "./estimate";
import type { Attribute } from "./read-attributes";
import { selectRatings } from "./select-ratings";
import { fitTwoWay } from "./two-way-fit";

/** With fewer, one rater's taste would pass for its group's. */
const FEWEST_RATERS = 3;

export interface GroupBias {
  attribute: string;
  groups: [string, string];
  /** From each group, the raters who rated firms of both. */
  raters: [number, number];
  /**
   * How the first group's raters rate its firms against the second's, over how the second's raters
   * do. It reads the same with the groups exchanged. Above 1, raters favour their own group.
   */
  factor: Estimate | null;
  verdict: Verdict;
}

/** A bias that all raters share can't be told from a true difference, so only disagreement is measured. */
export function estimateGroupBiases(
  ratings: PreparedRatings,
  { name, groups }: Attribute,
): GroupBias[] {
  return groups.flatMap((first, index) =>
    groups.slice(index + 1).map((second) => {
      const sides = ratings.firms.map((firm) =>
        [first, second].findIndex(({ firms }) => firms.includes(firm)),
      );
      const within = selectRatings(
        ratings,
        ({ raterFirm }, rated) => sides[raterFirm] >= 0 && sides[rated] >= 0,
      );
      const comparing = within.ballots.filter(
        ({ rated }) => new Set(rated.map((firm) => sides[firm])).size === 2,
      );
      const [ofFirst, ofSecond] = [0, 1].map(
        (side) => comparing.filter(({ raterFirm }) => sides[raterFirm] === side).length,
      );
      const fewest = Math.min(ofFirst, ofSecond);
      const factor = fewest < FEWEST_RATERS ? null : favourOf(within, sides, fewest);
      return {
        attribute: name,
        groups: [first.name, second.name],
        raters: [ofFirst, ofSecond],
        factor,
        verdict: verdictOf(factor),
      } satisfies GroupBias;
    }),
  );
}

/** Regresses log scores on "same group", net of firms and ballots (Frisch and Waugh). */
function favourOf(
  ratings: PreparedRatings,
  sides: number[],
  fewestRaters: number,
): Estimate | null {
  const table = tabulateRatings(ratings);
  const isOwn = Float64Array.from(table.firmOf, (firm, rating) =>
    Number(sides[firm] === sides[ratings.ballots[table.ballotOf[rating]].raterFirm]),
  );
  const own = fitTwoWay(table, isOwn).residuals;
  const scores = fitTwoWay(table, table.logScores).residuals;
  const information = dot(own, own);
  const freedom = scores.length - table.ballotCount - new Set(table.firmOf).size;
  if (information < 1e-4 || freedom < 3) return null;
  const slope = dot(own, scores) / information;
  const misses = scores.map((score, rating) => score - slope * own[rating]);

  // Raters differ in how partial they are, so ballots, not ratings, are the independent units.
  let betweenBallots = 0;
  let concentration = 0;
  for (let ballot = 0; ballot < table.ballotCount; ballot++) {
    const part = (values: Float64Array): Float64Array =>
      values.subarray(table.ballotStarts[ballot], table.ballotStarts[ballot + 1]);
    const leverage = Math.min(dot(part(own), part(own)) / information, 0.9);
    const pull = dot(part(own), part(misses)) / (information * (1 - leverage));
    betweenBallots += pull * pull;
    concentration += leverage * leverage;
  }
  // The firms' levels have absorbed some of each miss, and a few long ballots count as few units.
  betweenBallots *= (scores.length - table.ballotCount) / freedom;
  const units = Math.max(3, Math.min(freedom, 2 * fewestRaters - 2, 1 / concentration));
  const betweenRatings = dot(misses, misses) / freedom / information;
  const margin = criticalValue(units) * Math.sqrt(Math.max(betweenBallots, betweenRatings));
  // Each side's favour to its own adds to the gap between their views.
  return {
    estimate: Math.exp(2 * slope),
    interval: [Math.exp(2 * (slope - margin)), Math.exp(2 * (slope + margin))],
  };
}
