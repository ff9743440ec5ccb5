import type { PreparedRatings } from "../../prepared-ratings";
import type { Observations } from "./observations";
import { POOLING } from "./priors";

/**
 * 1 for each firm whose log share gets the learned prior. None does, unless some firm is known
 * mostly by upper bounds, so that only the spread of the others can show how small it is.
 */
export function findPooledFirms(ratings: PreparedRatings, read: Observations): Uint8Array {
  const didWork = findWorkers(ratings);
  const boundsOverOthers = new Int32Array(read.firmCount);
  read.firmOf.forEach((firm, rating) => (boundsOverOthers[firm] += read.isBound[rating] ? 1 : -1));
  const isNeeded = boundsOverOthers.some((surplus, firm) => didWork[firm] && surplus >= 0);
  return Uint8Array.from(didWork, (worked) => Number(worked && isNeeded));
}

/**
 * False for a firm whose zeros are a verdict that it did next to nothing. They are only small scores
 * rounded down if a fair part of its raters score it, or if that is so of other firms with zeros.
 */
function findWorkers({ firms, ballots }: PreparedRatings): boolean[] {
  const [zeros, all] = [firms.map(() => 0), firms.map(() => 0)];
  for (const { rated, wasZero, raterFirm } of ballots) {
    rated.forEach((firm, at) => {
      if (firm === raterFirm) return;
      zeros[firm] += Number(wasZero[at]);
      all[firm]++;
    });
  }
  const isScored = zeros.map((count, firm) => all[firm] - count >= POOLING.scoredPart * all[firm]);
  // One rater's zeros must not decide this.
  const onTheEdge = zeros.filter((count, firm) => count > 1 && isScored[firm]);
  return isScored.map((scored) => scored || onTheEdge.length >= POOLING.firmsOnTheEdge);
}
