import type { HonestFit } from "./model/honest-fit";
import { standardResiduals } from "./scans/cell-scores";
import type { Pattern } from "./scans/pattern";
import { markDowns, raisedSelfRatings } from "./scans/scan-extremes";
import { everyoneGivesAndGets, ringOf } from "./scans/scan-rings";
import type { SearchSpace } from "./scans/search-space";
import { FIT_SWEEPS, weigh } from "./strongest-pattern";

const MOST_RECRUITS_TRIED = 6;
/** A firm is named only where naming it makes the ratings markedly likelier. */
const EVIDENCE_FOR_EACH_MEMBER = 0.7;

/** Adds and drops raters while the evidence grows, so that a group is named whole and nobody else is. */
export function settleMembers(
  found: Pattern,
  fit: HonestFit,
  space: SearchSpace,
  scratch: HonestFit,
): Pattern {
  let best = found;
  for (let before; before !== best;) {
    before = best;
    const outsiders = scratch.refitWithout(fit, best.cells, FIT_SWEEPS);
    for (const rival of rivalsOf(best, standardResiduals(outsiders, fit.hidden), fit, space)) {
      const weighed = weigh(rival, fit, scratch);
      if (merit(weighed) > merit(best)) best = weighed;
    }
  }
  return best;
}

function merit({ evidence, ballots }: Pattern): number {
  return evidence - EVIDENCE_FOR_EACH_MEMBER * ballots.length;
}

function rivalsOf(
  pattern: Pattern,
  z: Float64Array,
  { layout }: HonestFit,
  space: SearchSpace,
): Pattern[] {
  const { firmCount, firmOf, cellBetween, raterFirm } = layout;
  const isNear = ({ cells }: Pattern): boolean =>
    Math.abs(cells.length - pattern.cells.length) <= 3;
  if (pattern.kind === "far-ballot" || pattern.kind === "near-copy") return [];
  if (pattern.kind === "self-rating") return raisedSelfRatings(layout, z).filter(isNear);
  if (pattern.kind === "mark-down") {
    return markDowns(layout, z).filter(
      (rival) => isNear(rival) && firmOf[rival.cells[0]] === firmOf[pattern.cells[0]],
    );
  }

  const members = pattern.ballots.map((ballot) => raterFirm[ballot]);
  const favour = (rater: number, rated: number): number =>
    z[cellBetween[rater * firmCount + rated]] ?? 0;
  const recruits = raterFirm
    .filter((firm) => firm >= 0 && !members.includes(firm))
    .map((firm) => ({
      firm,
      warmth: members.reduce((sum, member) => sum + favour(firm, member) + favour(member, firm), 0),
    }))
    .filter(({ warmth }) => warmth > 0)
    .sort((first, second) => second.warmth - first.warmth)
    .slice(0, MOST_RECRUITS_TRIED)
    .map(({ firm }) => firm);
  const without = (leaver: number): number[] => members.filter((firm) => firm !== leaver);
  return [
    members,
    ...members.map(without),
    ...recruits.map((recruit) => [...members, recruit]),
    ...recruits.slice(1).map((_, index) => [...members, ...recruits.slice(0, index + 2)]),
    ...recruits
      .slice(0, 2)
      .flatMap((recruit) => members.map((leaver) => [...without(leaver), recruit])),
  ]
    .filter(({ length }) => length >= 3 && length <= space.largestRing)
    .filter((group) => everyoneGivesAndGets(layout, group))
    .map((group) =>
      ringOf(
        layout,
        space,
        group.sort((first, second) => first - second),
      ),
    );
}
