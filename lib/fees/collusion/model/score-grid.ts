import type { PreparedBallot } from "../../prepared-ratings";

/** A short ballot such as 60/40 fits a coarse grid by accident, so none coarser than this is believed. */
const FEWEST_STEPS = 14;
const MOST_STEPS = 400;

/** How coarsely a ballot was filled in, on the scale of its scores. */
export interface ScoreGrid {
  /** Zero where the scores are not rounded. */
  step: number;
  /** A score below this says only "less than this": it is a zero, or the lowest step. */
  floor: number;
}

export function findScoreGrid({ scores, wasZero }: PreparedBallot): ScoreGrid {
  const positive = scores.filter((_, index) => !wasZero[index]);
  if (positive.length === 0) return { step: 0, floor: 0 };
  const smallest = Math.min(...positive);
  const step = coarsestStep(positive);
  if (wasZero.includes(true)) return { step, floor: step > 0 ? step / 2 : smallest * 0.99 };

  // People who round write some token amount where the rounding would give zero.
  const others = positive.filter((score) => score > smallest * (1 + 1e-9));
  const stepOfOthers = positive.length > 3 ? coarsestStep(others) : 0;
  if (smallest < stepOfOthers / 2) return { step: stepOfOthers, floor: stepOfOthers / 2 };
  return { step, floor: smallest < 1.5 * step ? 1.5 * step : 0 };
}

function coarsestStep(scores: number[]): number {
  const smallest = Math.min(...scores);
  for (let parts = 1; parts / smallest <= MOST_STEPS && scores.length > 0; parts++) {
    const step = smallest / parts;
    const fits = scores.every((score) => Math.abs(score / step - Math.round(score / step)) < 1e-3);
    if (fits && 1 / step >= FEWEST_STEPS) return step;
  }
  return 0;
}
