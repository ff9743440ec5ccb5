import type { PreparedRatings } from "../../prepared-ratings";
import { findScoreGrids } from "../../score-grids";
import { extremitiesOf, type Observations } from "./observations";
import { BOUND_DEPTH, TOO_COARSE } from "./priors";

/** Reads each rounded score as the range that it stands for. Gives nothing unless the steps are too coarse. */
export function readAsRounded(
  asTyped: Observations,
  ratings: PreparedRatings,
): Observations | undefined {
  const grids = findScoreGrids(ratings.ballots);
  if (grids.every(({ step }) => step === 0)) return undefined;
  const read = structuredClone(asTyped);
  ratings.ballots.forEach(({ scores, wasZero, weight }, ballot) => {
    const { step, floor } = grids[ballot];
    // Extra weight is the court's word that a ballot counts as it stands.
    if (step === 0 || weight > 1) return;
    const start = read.ballotStarts[ballot];
    const typical = scores.map((score, at) => {
      const isBound = wasZero[at] || score < floor;
      read.isBound[start + at] = Number(isBound);
      read.lows[start + at] = Math.log(isBound ? floor / BOUND_DEPTH : score - step / 2);
      read.highs[start + at] = Math.log(isBound ? floor : score + step / 2);
      read.zeroVariances[start + at] = 0;
      return isBound ? floor / 1.5 : score;
    });
    read.logScores.set(typical.map(Math.log), start);
    read.extremities.set(extremitiesOf({ scores: typical, wasZero }), start);
  });
  return isTooCoarse(read) ? read : undefined;
}

/**
 * Firms tied on the lowest score may simply be that size, and ranges would then cost them much of
 * their awards. So the ballots must show that the bottom of their scale cuts through the firms.
 */
function isTooCoarse({ firmCount, firmOf, isBound }: Observations): boolean {
  const tallies = Array.from({ length: firmCount }, () => ({ bounds: 0, others: 0 }));
  firmOf.forEach((firm, rating) => tallies[firm][isBound[rating] ? "bounds" : "others"]++);
  const { sunkenPart, splitFirms, leastSide } = TOO_COARSE;
  const sunken = tallies.filter(({ bounds, others }) => bounds >= others);
  const split = tallies.filter(
    ({ bounds, others }) => Math.min(bounds, others) >= Math.max(2, leastSide * (bounds + others)),
  );
  return sunken.length >= sunkenPart * firmCount && split.length >= splitFirms;
}
