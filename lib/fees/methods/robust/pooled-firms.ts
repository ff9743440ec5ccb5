import type { PreparedRatings } from "../../prepared-ratings";
import { POOLING } from "./priors";

/**
 * 1 for each firm whose log share gets the learned prior, and 0 for one whose zeros are a verdict that
 * it did next to nothing. Zeros are only small scores rounded down if a fair part of the firm's raters
 * score it, or if that is so of another firm with zeros.
 */
export function findPooledFirms({ firms, ballots }: PreparedRatings): Uint8Array {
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
  const didWork = firms.map((_, own) => {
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
  return Uint8Array.from(didWork, Number);
}
