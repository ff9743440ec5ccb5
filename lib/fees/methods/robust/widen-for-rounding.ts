import { sum } from "@/lib/numerics/vectors";
import { fitLogRatios } from "../../least-squares/fit-log-ratios";
import type { PreparedBallot, PreparedRatings } from "../../prepared-ratings";
import { findScoreGrids } from "../../score-grids";
import { WIDENING } from "./priors";

type Interval = [number, number];

/**
 * Raters who round all give a small firm their lowest step, or a zero, so their disagreement can't
 * show how small it is. Each interval is stretched by as much as its share moves when those scores
 * are read low and read high. This is for a fit that took the scores as typed.
 */
export function widenForRounding(
  ratings: PreparedRatings,
  shares: number[],
  intervals: Interval[],
): Interval[] {
  const steps = findScoreGrids(ratings.ballots).map(({ step }) => step);
  const bottomParts = partsAtBottom(ratings, steps);
  if (bottomParts.every((part) => part === 0)) return intervals;

  const typed = fitLogRatios(ratings);
  const high = fitLogRatios(reread(ratings, steps, () => 0));
  // Where other raters place a firm higher, its rounding errors fall both ways and average out.
  const low = fitLogRatios(reread(ratings, steps, (firm) => bottomParts[firm] * bottomParts[firm]));
  return intervals.map(([lower, upper], firm) => {
    // A zero that the method has already discounted must not count again.
    const ofZeros = nearestToOne(high[firm] / typed[firm], high[firm] / shares[firm]);
    const factors = [1, ofZeros, low[firm] / high[firm]];
    return [lower * Math.min(...factors), Math.min(1, upper * Math.max(...factors))];
  });
}

function isAtBottom({ scores, wasZero }: PreparedBallot, at: number, step: number): boolean {
  return step > 0 && (wasZero[at] || scores[at] / step < 1.02);
}

/** For each firm, the part of its ratings, by weight, that are a zero or one step. */
function partsAtBottom({ firms, ballots }: PreparedRatings, steps: number[]): number[] {
  const [atBottom, all] = [firms.map(() => 0), firms.map(() => 0)];
  ballots.forEach((ballot, index) => {
    ballot.rated.forEach((firm, at) => {
      all[firm] += ballot.weight;
      if (isAtBottom(ballot, at, steps[index])) atBottom[firm] += ballot.weight;
    });
  });
  return atBottom.map((weight, firm) => weight / all[firm]);
}

/** Reads the bottom scores from their highest, at depth 0, to their lowest, at depth 1. */
function reread(
  { firms, ballots }: PreparedRatings,
  steps: number[],
  depthOf: (firm: number) => number,
): PreparedRatings {
  const rereadBallot = (ballot: PreparedBallot, index: number): PreparedBallot => {
    const step = steps[index];
    const usesZero = ballot.wasZero.includes(true);
    const scores = ballot.scores.map((score, at) => {
      if (!isAtBottom(ballot, at, step)) return score;
      const depth = depthOf(ballot.rated[at]);
      if (ballot.wasZero[at]) return (step / 2) * Math.exp(-WIDENING.zeroLogRange * depth);
      // A rater who gives zeros would have given one here, had the firm been far below a step.
      return usesZero ? score : score * Math.exp(-WIDENING.lowestStepLogRange * depth);
    });
    const total = sum(scores);
    return { ...ballot, scores: scores.map((score) => score / total) };
  };
  return { firms, ballots: ballots.map(rereadBallot) };
}

/** Of two factors, the smaller move, or none if they point opposite ways. */
function nearestToOne(first: number, second: number): number {
  return [1, first, second].sort((a, b) => a - b)[1];
}
