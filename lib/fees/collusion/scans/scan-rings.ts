import { cellsWithin, type Layout } from "../model/layout";
import { type Pattern, stronger } from "./pattern";
import { LOG_MISSING_RATING, type SearchSpace } from "./search-space";

/** The chance of a ring by its size, from three up. */
function logSizeChance(size: number): number {
  return Math.log(size <= 4 ? 0.14 : 0.3 / ((size - 3) * (size - 3)));
}

/** Grows a group greedily from each firm's warmest tie, and gives the best group of each size. */
export function scanRings(layout: Layout, space: SearchSpace, z: Float64Array): Pattern[] {
  const { firmCount, firmOf, ballotOf, raterFirm } = layout;
  const ties = new Float64Array(firmCount * firmCount).fill(2 * LOG_MISSING_RATING);
  for (let cell = 0; cell < layout.cellCount; cell++) {
    const rater = raterFirm[ballotOf[cell]];
    if (rater < 0) continue;
    const score = 1.5 * clipped(z[cell]) - 0.5 - LOG_MISSING_RATING;
    ties[rater * firmCount + firmOf[cell]] += score;
    ties[firmOf[cell] * firmCount + rater] += score;
  }

  const best: Pattern[] = [];
  const gains = new Float64Array(firmCount);
  for (let seed = 0; seed < firmCount; seed++) {
    const members = [seed];
    gains.fill(0);
    while (members.length < space.largestRing) {
      const newest = members[members.length - 1];
      gains[newest] = -Infinity;
      let next = 0;
      for (let firm = 0; firm < firmCount; firm++) {
        gains[firm] += ties[newest * firmCount + firm];
        if (gains[firm] > gains[next]) next = firm;
      }
      if (gains[next] < -2) break;
      members.push(next);
      if (members.length < 3 || !everyoneGivesAndGets(layout, members)) continue;
      const ring = ringOf(layout, space, members);
      ring.evidence += roughEvidence(layout, ring, z);
      best[members.length] = stronger(best[members.length], ring);
    }
  }
  return best.flat();
}

/**
 * A ring drags the fit toward itself and swells the noise, most of all in a small matter. The first
 * is undone by how little its residuals can vary together, the second as in an F test.
 */
function roughEvidence(layout: Layout, { cells, ballots }: Pattern, z: Float64Array): number {
  const companions = cells.length / ballots.length - 1;
  const freedomLeft = (among: number[]): number =>
    Math.max(0.2, 1 - companions / Math.max(1, among.length - 1));
  let sum = 0;
  let variance = 0;
  for (const cell of cells) {
    sum += clipped(z[cell]);
    variance +=
      freedomLeft(layout.cellsOfBallot[layout.ballotOf[cell]]) *
      freedomLeft(layout.cellsOfFirm[layout.firmOf[cell]]);
  }
  const freedom = Math.max(4, layout.cellCount - layout.firmCount - layout.ballotCount);
  const explained = Math.min((sum * Math.max(sum, 0)) / variance / freedom, 0.9);
  return -0.5 * freedom * Math.log(1 - explained) - 1.5;
}

function clipped(z: number): number {
  return Math.max(-2, Math.min(z, 3));
}

export function ringOf(layout: Layout, space: SearchSpace, members: number[]): Pattern {
  const size = members.length;
  const cells = cellsWithin(layout, members);
  const missing = size * (size - 1) - cells.length;
  const logPrior = logSizeChance(size) + missing * LOG_MISSING_RATING - space.logRings[size];
  const ballots = members.map((firm) => layout.ballotOfFirm[firm]);
  return { kind: "ring", ballots, cells, logPrior, evidence: logPrior };
}

export function everyoneGivesAndGets(
  { cellBetween, firmCount }: Layout,
  members: number[],
): boolean {
  return members.every(
    (firm) =>
      members.some((other) => cellBetween[firm * firmCount + other] >= 0) &&
      members.some((other) => cellBetween[other * firmCount + firm] >= 0),
  );
}
