import { concernsBallots } from "./finding";
import { HonestFit } from "./model/honest-fit";
import { schemeLikelihood } from "./model/shift-evidence";
import { standardResiduals } from "./scans/cell-scores";
import { directionOf, type Pattern } from "./scans/pattern";
import { markDowns, raisedSelfRatings } from "./scans/scan-extremes";
import { everyoneGivesAndGets, ringOf } from "./scans/scan-rings";
import type { SearchSpace } from "./scans/search-space";
import { fitSweeps } from "./strongest-pattern";

const MOST_RECRUITS_TRIED = 6;
const MOST_ROUNDS = 10;
/** A firm is named only where naming it makes the ratings markedly likelier. */
const EVIDENCE_FOR_EACH_MEMBER = 1.5;
/** A self-rating is all that there is against its firm, and among many some are high by chance. */
const EVIDENCE_FOR_EACH_SELF_RATING = 2;

/** Adds and drops raters while the evidence grows, so that a group is named whole and nobody else is. */
export function settleMembers(
  found: Pattern,
  fit: HonestFit,
  space: SearchSpace,
  scratch: HonestFit,
): Pattern {
  if (concernsBallots(found.kind)) return found;
  const charge =
    found.kind === "self-rating" ? EVIDENCE_FOR_EACH_SELF_RATING : EVIDENCE_FOR_EACH_MEMBER;
  const inView = (pattern: Pattern): number[] => pattern.cells.filter((cell) => !fit.hidden[cell]);
  const merit = (pattern: Pattern, rival: Pattern, outsiders: HonestFit): number => {
    const unmoved = inView(rival).filter((cell) => !pattern.cells.includes(cell));
    const likelihood = schemeLikelihood(outsiders, inView(pattern), unmoved, directionOf(pattern));
    return likelihood + pattern.logPrior - charge * pattern.ballots.length;
  };

  let best = found;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const base = new HonestFit(fit.layout).refitWithout(fit, best.cells, fitSweeps(fit.layout));
    let winner = { pattern: best, lead: 1e-6 };
    for (const rival of rivalsOf(best, standardResiduals(base, fit.hidden), fit, space)) {
      // One standard for both. Otherwise the larger group wins by leaving quieter outsiders.
      const outsiders = scratch.refitNear(
        base,
        [...best.cells, ...rival.cells],
        fitSweeps(fit.layout),
      );
      const lead = merit(rival, best, outsiders) - merit(best, rival, outsiders);
      if (lead > winner.lead) winner = { pattern: rival, lead };
    }
    if (winner.pattern === best) break;
    best = winner.pattern;
  }
  return { ...best, cells: inView(best) };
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
