import { HonestFit } from "./model/honest-fit";
import type { Pattern } from "./scans/pattern";
import type { SearchSpace } from "./scans/search-space";
import { settleMembers } from "./settle-members";
import { FIT_SWEEPS, strongestPattern } from "./strongest-pattern";

const MOST_PATTERNS = 40;

/**
 * However rare a pattern is, a scheme must also explain it several times better than honesty does.
 * This is the test's margin, since no simulation is exactly as rough as real raters are. It grows
 * with the matter, and with how much its raters differ in style.
 */
function leastEvidence({ layout, stretches }: HonestFit): number {
  return Math.max(1.8, 0.5 * Math.log(layout.cellCount) - 0.4) + 15 * stretches.spread;
}

/** Takes the strongest pattern, sets its ratings aside, and looks again. Strongest first. */
export function listPatterns(start: HonestFit, space: SearchSpace): Pattern[] {
  const { layout } = start;
  const scratch = new HonestFit(layout);
  const patterns: Pattern[] = [];
  let fit = start;
  while (patterns.length < MOST_PATTERNS) {
    const found = strongestPattern(fit, space, scratch);
    if (!found || found.evidence < leastEvidence(fit)) break;
    // The evidence stays as the scan found it, since simulated matters get no second look.
    const pattern = { ...settleMembers(found, fit, space, scratch), evidence: found.evidence };
    patterns.push(pattern);
    // One of two copies stays in view, so that a third can be matched with it.
    const aside =
      pattern.kind === "near-copy" ? layout.cellsOfBallot[pattern.ballots[1]] : pattern.cells;
    fit = new HonestFit(layout).refitWithout(fit, aside, FIT_SWEEPS);
  }
  return patterns.sort((first, second) => second.evidence - first.evidence);
}
