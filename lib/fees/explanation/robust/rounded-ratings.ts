// A chain's state holds a score that nobody saw. What a rating really tells is only its range.
import { boundAsReading, normalTail } from "@/lib/numerics/truncated-normal";
import { WILD } from "../../methods/robust/priors";
import type { Verdicts } from "../../methods/robust/verdicts";

/** The chance that the other ratings give a bound, where they miss the state's score by `gap`. */
export function chanceOfBound(
  verdicts: Verdicts,
  rating: number,
  gap: number,
  forecastVariance: number,
): number {
  const { model, state } = verdicts;
  const room = model.highs[rating] - state.logScores[rating] + gap;
  const chanceAt = (variance: number): number =>
    normalTail(room / Math.sqrt(variance + forecastVariance));
  if (!verdicts.isGraded(rating)) return chanceAt(1 / verdicts.precisions[rating]);
  return state.gradeRates.reduce((chance, rate, grade) => {
    const tilt = grade === WILD ? model.extremities[rating] : 1;
    return chance + rate * tilt * chanceAt(verdicts.varianceAt(rating, grade));
  }, 0);
}

/** The precision of an exact score that would tell as much. */
export function precisionAsRounded(
  { model, state, precisions }: Verdicts,
  rating: number,
  residual: number,
): number {
  const precision = precisions[rating];
  if (model.isBound[rating]) {
    const room = model.highs[rating] - state.logScores[rating] + residual;
    return precision / boundAsReading(room * Math.sqrt(precision)).variance;
  }
  const width = model.highs[rating] - model.lows[rating];
  return precision / (1 + (precision * width * width) / 12);
}
