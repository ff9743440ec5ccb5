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
 * rounded down if a fair part of its raters score it, or if that is so of another firm with zeros.
 */
function findWorkers({ firms, ballots }: PreparedRatings): boolean[] {
  const zeroGivers = firms.map((): number[] => []);
  const raters = firms.map(() => 0);
  for (const { rated, wasZero, raterFirm } of ballots) {
    rated.forEach((firm, at) => {
      if (firm === raterFirm) return;
      if (wasZero[at]) zeroGivers[firm].push(raterFirm);
      raters[firm]++;
    });
  }
  const isScored = (zeros: number, all: number): boolean => all - zeros >= POOLING.scoredPart * all;
  return firms.map((_, own) => {
    if (isScored(zeroGivers[own].length, raters[own])) return true;
    // A firm's own ballot has no say in this.
    const ownRatings = ballots.find(({ raterFirm }) => raterFirm === own)?.rated ?? [];
    return zeroGivers.some((givers, firm) => {
      const zeros = givers.filter((rater) => rater !== own).length;
      return (
        firm !== own &&
        zeros >= POOLING.edgeZeros &&
        isScored(zeros, raters[firm] - Number(ownRatings.includes(firm)))
      );
    });
  });
}
