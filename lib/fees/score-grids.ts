import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import { sum } from "@/lib/numerics/vectors";
import type { PreparedBallot } from "./prepared-ratings";

/** A ballot whose highest score is more steps than this is taken as unrounded. */
const MOST_STEPS = 100;
/** The chance allowed, for each step that is tried, that unrounded scores fit it by accident. */
const ACCIDENT = 0.001;
const WIDEST_TOLERANCE = 0.02;
/** How many steps a ballot is expected to hold: 5% each, or 10% where a matter's ballots show that. */
const USUAL_STEPS = { least: 10, most: 20, ballotsNeeded: 6 };
/** So many scores, if they differ, hardly share a factor by chance. */
const CONVINCING_SCORES = 6;

/** How coarsely a ballot was filled in, on the scale of its scores. */
export interface ScoreGrid {
  /** Zero where the scores are not rounded. */
  step: number;
  /** A score below this says only "less than this": it is a zero, a token amount or the lowest step. */
  floor: number;
}

interface Steps {
  step: number;
  /** Whether the smallest score stands in for zero, as 1 does among multiples of 5. */
  hasToken: boolean;
  positive: number[];
}

export function findScoreGrids(ballots: PreparedBallot[]): ScoreGrid[] {
  const found = ballots.map(findSteps);
  const usualSteps = findUsualSteps(found);
  return found.map((steps, ballot) => {
    const zeros = ballots[ballot].wasZero.filter(Boolean).length;
    // Many zeros leave few steps on a ballot, so there a small total is no accident.
    const step = zeros >= CONVINCING_SCORES ? steps.step : believedStep(steps, usualSteps);
    // A rater who gives zeros would have given one, had a firm been far below one step.
    const givesZeros = steps.hasToken || zeros > 0;
    const stopsAtOneStep = !givesZeros && Math.min(...steps.positive) < 1.5 * step;
    return { step, floor: step * (stopsAtOneStep ? 1.5 : 0.5) };
  });
}

function findSteps({ scores, wasZero }: PreparedBallot): Steps {
  const positive = scores.filter((_, at) => !wasZero[at]);
  const smallest = Math.min(...positive);
  const others = positive.filter((score) => score > smallest * (1 + 1e-9));
  const stepOfOthers = new Set(others).size > 2 ? commonStep(others) : 0;
  const hasToken = !wasZero.includes(true) && smallest < stepOfOthers / 2;
  return hasToken
    ? { step: stepOfOthers, hasToken, positive: others }
    : { step: commonStep(positive), hasToken, positive };
}

/**
 * The largest number of which all the scores are multiples, or 0. The more different scores there
 * are, the less exactly they need fit, so rounded scores are still seen once turned into percentages.
 */
function commonStep(scores: number[]): number {
  const [smallest, largest, total] = [Math.min(...scores), Math.max(...scores), sum(scores)];
  for (let parts = 1; (parts * largest) / smallest < MOST_STEPS + 0.5; parts++) {
    const multiples = scores.map((score) => Math.round((parts * score) / smallest));
    const step = total / sum(multiples);
    const free = new Set(multiples).size - 1;
    const room = free === 0 ? 1e-9 : Math.exp(Math.log(ACCIDENT / (parts * parts)) / free) / 4;
    const tolerance = Math.min(room, WIDEST_TOLERANCE);
    if (scores.every((score, at) => Math.abs(score / step - multiples[at]) < tolerance))
      return step;
  }
  return 0;
}

function findUsualSteps(ballots: Steps[]): number {
  const { least, most, ballotsNeeded } = USUAL_STEPS;
  if (ballots.length < ballotsNeeded) return most;
  const counts = Float64Array.from(ballots, ({ step, positive }) =>
    Math.min(most, Math.round(sum(positive) / step)),
  );
  return Math.max(least, sortedQuantile(counts.sort(), 1 / 3));
}

/** A short ballot such as 60/40 fits a coarse step by accident, so that step is divided. */
function believedStep({ step, positive }: Steps, usualSteps: number): number {
  if (step === 0 || (positive.length >= CONVINCING_SCORES && new Set(positive).size > 1))
    return step;
  return step / Math.max(1, Math.round(usualSteps / Math.round(sum(positive) / step)));
}
