import type { CaseEffectGrid } from "./case-effect-grid";
import { type Design, settingOf } from "./design";
import { polynomialRoot } from "./polynomial-root";

/**
 * Cheng's chance that a case is on any list, or 0 if it has none. Each list's rate is averaged over
 * the seen cases' effects (equation 1.6) and over the levels at which each was seen (1.11).
 */
export function paperChanceSeen(design: Design, grid: CaseEffectGrid, outcome: number): number {
  const { listCount } = design;
  const { posterior, chances } = grid;
  const rates = new Float64Array(listCount);
  for (const group of design.groups) {
    if (group.outcome !== outcome) continue;
    grid.weigh(group);
    const { seenLevels, count } = group;
    for (let list = 0; list < listCount; list++) {
      for (let node = 0; node < posterior.length; node++) {
        let missed = 1;
        for (let at = 0; at < seenLevels.length; at++) {
          const cell = settingOf(outcome, seenLevels[at], true) * listCount + list;
          missed *= 1 - chances[cell * posterior.length + node];
        }
        rates[list] += (count / design.seen[outcome]) * posterior[node] * (1 - missed);
      }
    }
  }
  return polynomialRoot(rates, design.official);
}
