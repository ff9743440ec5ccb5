import { mean } from "@/lib/numerics/vectors";
import type { HonestFit } from "../model/honest-fit";
import { type Pattern, stronger } from "./pattern";

const LOG_COPY_CHANCE = Math.log(0.015);
const FEWEST_SHARED_FIRMS = 4;
/** Differences of under about 1.5% are all equally close. */
const LEAST_GAP_VARIANCE = 0.0002;

/**
 * Pairs of ballots that depart from everyone else in the same way, strongest first. Agreement alone
 * is no sign of copying: two careful raters agree because both are right.
 */
export function scanCopies(fit: HonestFit): Pattern[] {
  const { ballotCount, cellsOfBallot, cellsOfFirm, ballotOf, firmOf } = fit.layout;
  const { logScore, roundingVariance, isBound } = fit.readings;
  const isExact = (cell: number): boolean => !fit.hidden[cell] && !isBound[cell];
  const received = cellsOfFirm.map((cells) => cells.filter(isExact));
  const lengths = cellsOfBallot.map((cells) => cells.filter(isExact).length);
  const distinctScores = (ballot: number): number =>
    new Set(cellsOfBallot[ballot].filter(isExact).map((cell) => logScore[cell])).size;
  const logPrior = LOG_COPY_CHANCE - Math.log((ballotCount * (ballotCount - 1)) / 2);
  const copies: Pattern[] = [];
  // Against each later ballot: firms in common, and the sums of their gaps and squared gaps.
  const sums = new Float64Array(3 * ballotCount);
  for (let ballot = 0; ballot < ballotCount; ballot++) {
    sums.fill(0);
    for (const cell of cellsOfBallot[ballot]) {
      if (!isExact(cell)) continue;
      const rivals = received[firmOf[cell]];
      for (let index = rivals.length - 1; index >= 0 && rivals[index] > cell; index--) {
        const gap = logScore[cell] - logScore[rivals[index]];
        const at = 3 * ballotOf[rivals[index]];
        sums[at] += 1;
        sums[at + 1] += gap;
        sums[at + 2] += gap * gap;
      }
    }
    let best: Pattern | undefined;
    for (let other = ballot + 1; other < ballotCount; other++) {
      const shared = sums[3 * other];
      if (shared < Math.max(FEWEST_SHARED_FIRMS, 0.6 * Math.min(lengths[ballot], lengths[other])))
        continue;
      const gapSum = sums[3 * other + 1];
      const gapVariance = (sums[3 * other + 2] - (gapSum * gapSum) / shared) / (shared - 1);
      if (gapVariance > 0.3 * fit.typicalVariance) continue;

      const cells = [...cellsOfBallot[ballot], ...cellsOfBallot[other]];
      const exact = cells.filter(isExact);
      const rounding = mean(exact.map((cell) => roundingVariance[cell]));
      const ceiling = 4 * fit.typicalVariance;
      const departure = mean(
        exact.map((cell) => Math.min(fit.residual[cell] * fit.residual[cell], ceiling)),
      );
      const closeness =
        (gapVariance + rounding + LEAST_GAP_VARIANCE) / (2 * departure + LEAST_GAP_VARIANCE);
      if (closeness >= 1) continue;
      // Two raters who give everyone the same score agree once, not once for each firm.
      const matches = Math.min(shared, distinctScores(ballot), distinctScores(other));
      const evidence = logPrior + 0.5 * (matches - 1) * (closeness - 1 - Math.log(closeness));
      best = stronger(best, {
        kind: "near-copy",
        ballots: [ballot, other],
        cells,
        logPrior,
        evidence,
      });
    }
    if (best) copies.push(best);
  }
  return copies.sort((first, second) => second.evidence - first.evidence);
}
