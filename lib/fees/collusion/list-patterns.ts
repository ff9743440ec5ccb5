import { HonestFit } from "./model/honest-fit";
import type { Pattern } from "./scans/pattern";
import type { SearchSpace } from "./scans/search-space";
import { settleMembers } from "./settle-members";
import { fitSweeps, strongestPattern } from "./strongest-pattern";

const MOST_PATTERNS = 40;
const LEAST_EVIDENCE = 1.8;

/**
 * However rare a pattern is, a scheme must also explain it several times better than honesty does.
 * This is the test's margin, since no simulation is exactly as rough as real raters are. It grows
 * with the matter, and with how much its raters differ in style.
 */
function leastEvidence({ layout, stretches }: HonestFit): number {
  return (
    Math.max(LEAST_EVIDENCE, 0.5 * Math.log(layout.cellCount) - 0.4) +
    15 * Math.max(stretches.spread, stretches.apparentSpread)
  );
}

/** Takes the strongest pattern, sets its ratings aside, and looks again. Strongest first. */
export function listPatterns(start: HonestFit, space: SearchSpace): Pattern[] {
  const { layout } = start;
  const scratch = new HonestFit(layout);
  const patterns: Pattern[] = [];
  let fit = start;
  while (patterns.length < MOST_PATTERNS) {
    const found = strongestPattern(fit, space, scratch);
    if (!found || found.evidence < LEAST_EVIDENCE) break;
    // The evidence stays as the scan found it, since simulated matters get no second look.
    const pattern = { ...settleMembers(found, fit, space, scratch), evidence: found.evidence };
    // One of two copies stays in view, so that a third can be matched with it.
    const aside =
      pattern.kind === "near-copy" ? layout.cellsOfBallot[pattern.ballots[1]] : pattern.cells;
    fit = new HonestFit(layout).refitWithout(fit, aside, fitSweeps(layout));
    // A scheme can pass for a difference of style, so style is judged again without it.
    if (pattern.evidence < leastEvidence(fit)) break;
    patterns.push(pattern);
  }
  return patterns.sort((first, second) => second.evidence - first.evidence);
}
