import { HonestFit } from "./model/honest-fit";
import { LARGE_MATTER, type Layout } from "./model/layout";
import { shiftEvidence } from "./model/shift-evidence";
import { standardResiduals } from "./scans/cell-scores";
import { directionOf, LEAST_ROUGH_EVIDENCE, type Pattern, stronger } from "./scans/pattern";
import { scanCopies } from "./scans/scan-copies";
import { scanCycles } from "./scans/scan-cycles";
import { markDowns, raisedSelfRatings, strongestOf } from "./scans/scan-extremes";
import { farBallotEvidence, scanFarBallots } from "./scans/scan-far-ballots";
import { scanRings } from "./scans/scan-rings";
import type { SearchSpace } from "./scans/search-space";

const REFIT_SWEEPS = 5;
const MOST_WEIGHED = 5;

export function fitSweeps({ cellCount }: Layout): number {
  return cellCount < LARGE_MATTER ? 8 : 4;
}

/** The test's statistic. Real and simulated matters go through exactly these steps. */
export function strongestPattern(
  fit: HonestFit,
  space: SearchSpace,
  scratch: HonestFit,
): Pattern | undefined {
  const { layout } = fit;
  const z = standardResiduals(fit);
  const shortlist = [
    ...scanCycles(layout, space, z),
    ...scanRings(layout, space, z),
    ...strongestOf(markDowns(layout, z)),
    ...strongestOf(raisedSelfRatings(layout, z)),
    ...scanFarBallots(fit),
  ]
    .filter(({ evidence }) => evidence > LEAST_ROUGH_EVIDENCE)
    .sort((first, second) => second.evidence - first.evidence)
    .slice(0, MOST_WEIGHED);
  let best = scanCopies(fit).at(0);
  for (const pattern of shortlist) best = stronger(best, weigh(pattern, fit, scratch));
  return best;
}

/** Replaces a scan's rough evidence by judging the pattern against a fit that has not seen it. */
function weigh(pattern: Pattern, fit: HonestFit, scratch: HonestFit): Pattern {
  const cells = pattern.cells.filter((cell) => !fit.hidden[cell]);
  const outsiders = scratch.refitNear(fit, cells, REFIT_SWEEPS);
  const evidence =
    pattern.kind === "far-ballot"
      ? farBallotEvidence(outsiders, cells)
      : shiftEvidence(outsiders, cells, directionOf(pattern));
  return { ...pattern, cells, evidence: pattern.logPrior + evidence };
}
