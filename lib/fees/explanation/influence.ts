import type { Computation } from "@/lib/numerics/computation";
import type { Fit } from "../methods/method";
import type { PreparedRatings } from "../prepared-ratings";
import type { Reason } from "./reasons";
import type { Removability } from "./removability";

export interface Subject extends Removability {
  ratings: PreparedRatings;
  fit: Fit;
  computation: Computation;
}

/** From 0 to 1, with why. */
export interface Weighing {
  weight: number;
  reason: Reason;
}

/** Shares with a rating or ballot, less shares without it. Those that can't be removed are never read. */
export interface Effects {
  /** By ballot and position: on the rated firm. */
  ratingEffects: number[][];
  /** By ballot and firm. */
  ballotEffects: number[][];
}

/** What a method made of the prepared ballots. */
export interface Influence extends Effects {
  /** By ballot and position. */
  weighings: Weighing[][];
}

export function countedInFull({ ballots }: PreparedRatings): Weighing[][] {
  return ballots.map(({ wasZero }) =>
    wasZero.map((zero): Weighing => ({ weight: 1, reason: zero ? "zeroInFull" : "alwaysInFull" })),
  );
}

/** What a firm loses if its log share moves by `step`, and the shares' weighted mean by `meanStep`. */
export function effectOfLogStep(share: number, step: number, meanStep: number): number {
  const rest = Math.max(1 - share, Number.EPSILON);
  const restStep = (meanStep - share * step) / rest;
  return share - share / (share + rest * Math.exp(restStep - step));
}
