import type { Layout } from "../model/layout";
import { boldScore } from "./cell-scores";
import { LEAST_ROUGH_EVIDENCE, type Pattern, stronger } from "./pattern";
import type { SearchSpace } from "./search-space";

const FAVOURITES_FOLLOWED = 3;
const LEAST_FAVOUR = 0.9;

function logLengthChance(length: number): number {
  return Math.log(length === 2 ? 0.45 : length <= 4 ? 0.07 : 0.02 / (length - 4));
}

/** Follows each firm's most generous ratings until they lead back. Gives the best of each length. */
export function scanCycles(layout: Layout, space: SearchSpace, z: Float64Array): Pattern[] {
  const { firmCount, firmOf, ballotOf, cellBetween } = layout;
  const favourites: number[][] = Array.from({ length: firmCount }, () => []);
  layout.raterFirm.forEach((rater, ballot) => {
    if (rater < 0) return;
    favourites[rater] = layout.cellsOfBallot[ballot]
      .filter((cell) => z[cell] > LEAST_FAVOUR && firmOf[cell] !== rater)
      .sort((first, second) => z[second] - z[first])
      .slice(0, FAVOURITES_FOLLOWED);
  });

  const logPriors = space.logCycles.map((logCount, length) => logLengthChance(length) - logCount);
  // A cycle that is worth weighing has a start from which every stretch keeps up this average.
  const pace = Math.min(
    ...logPriors
      .slice(2, space.longestCycle + 1)
      .map((logPrior, at) => (LEAST_ROUGH_EVIDENCE - logPrior) / (at + 2)),
  );
  const best: Pattern[] = [];
  const path: number[] = [];
  const visited = new Uint8Array(firmCount);
  const follow = (start: number, firm: number, score: number): void => {
    const closing = cellBetween[firm * firmCount + start];
    const length = path.length + 1;
    if (closing >= 0 && z[closing] > LEAST_FAVOUR) {
      const logPrior = logPriors[length];
      const cells = [...path, closing];
      best[length] = stronger(best[length], {
        kind: length === 2 ? "pair" : "cycle",
        ballots: cells.map((cell) => ballotOf[cell]),
        cells,
        logPrior,
        evidence: logPrior + score + boldScore(z[closing]),
      });
    }
    if (length >= space.longestCycle) return;
    visited[firm] = 1;
    for (const cell of favourites[firm]) {
      const extended = score + boldScore(z[cell]);
      if (visited[firmOf[cell]] || extended < Math.max(1.5 * (length - 1), pace * length)) continue;
      path.push(cell);
      follow(start, firmOf[cell], extended);
      path.pop();
    }
    visited[firm] = 0;
  };
  for (let firm = 0; firm < firmCount; firm++) follow(firm, firm, 0);
  return best.flat();
}
