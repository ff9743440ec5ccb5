import { fitLogRatios } from "../least-squares/fit-log-ratios";
import { prepareRatings } from "../prepare-ratings";
import { type SimulatedMatter, withoutFalseRatings } from "./simulate-matter";

/** The shares of a fit that is told which ratings are false: least squares on all the others. */
export function informedFit(matter: SimulatedMatter): number[] {
  return fitLogRatios(prepareRatings(withoutFalseRatings(matter)).prepared);
}

/** The part of the fund that goes to the wrong firms: half the sum of the absolute errors. */
export function misallocated(shares: number[], trueShares: number[]): number {
  return shares.reduce((sum, share, firm) => sum + Math.abs(share - trueShares[firm]), 0) / 2;
}

/** Cheng's measure in Table 2.8. */
export function squaredError(shares: number[], trueShares: number[]): number {
  const errors = shares.map((share, firm) => share - trueShares[firm]);
  return errors.reduce((sum, error) => sum + error * error, 0);
}

/** How much more some firms get together than under the reference shares: 0.03 is 3% more. */
export function relativeGain(shares: number[], reference: number[], firms: number[]): number {
  const together = (all: number[]): number => firms.reduce((sum, firm) => sum + all[firm], 0);
  return together(shares) / together(reference) - 1;
}
