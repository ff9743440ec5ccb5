import { findSoleLinks } from "./find-sole-links";
import { carriesRatio, type GatheredBallots } from "./gather-ballots";
import { linkGroups } from "./link-groups";
import { type Mend, suggestMend } from "./suggest-mend";

/** A firm with fewer raters than this is thinly rated. */
export const ENOUGH_RATERS = 4;

export interface SoleLink {
  rater: string;
  /** The firms that only this ballot links to the rest. */
  cutOff: string[];
}

export interface CoverageFacts {
  /** Each firm's raters: those other than itself whose ballots carry a ratio. */
  firms: { name: string; raters: string[] }[];
  /** Firms with one to three raters. */
  thinFirms: string[];
  /** Firms with no rater. `namedWithoutRatio`: some ballot names it, but carries no ratio. */
  unratedFirms: { name: string; namedWithoutRatio: boolean; mend: Mend | null }[];
  /** Groups of two or more firms that no ratio links to the largest group. */
  unlinkedGroups: { firms: string[]; mend: Mend | null }[];
  /** Ballots that are the only link between groups (Cheng 2.6.2), the weightiest first. */
  soleLinks: SoleLink[];
}

export function coverageFacts(gathered: GatheredBallots): CoverageFacts {
  const names = (indices: number[]): string[] => indices.map((firm) => gathered.firms[firm]);
  const firms = gathered.firms.map((name) => ({ name, raters: [] as string[] }));
  const named = new Set<number>();
  for (const ballot of gathered.ballots) {
    const counts = carriesRatio(ballot);
    for (const firm of ballot.rated) {
      if (firm === ballot.raterFirm) continue;
      if (counts) firms[firm].raters.push(ballot.rater);
      else named.add(firm);
    }
  }

  const counted = gathered.ballots.filter(carriesRatio);
  const ratedLists = counted.map(({ rated }) => rated);
  const [mainGroup = [], ...otherGroups] = linkGroups(firms.length, ratedLists);
  const mendFor = (firm: number): Mend | null => suggestMend(gathered, firm, mainGroup);

  return {
    firms,
    thinFirms: firms
      .filter(({ raters }) => raters.length > 0 && raters.length < ENOUGH_RATERS)
      .map(({ name }) => name),
    unratedFirms: firms.flatMap(({ name, raters }, firm) =>
      raters.length > 0 ? [] : [{ name, namedWithoutRatio: named.has(firm), mend: mendFor(firm) }],
    ),
    unlinkedGroups: otherGroups
      .filter((group) => group.length > 1)
      .map((group) => ({ firms: names(group), mend: mendFor(group[0]) })),
    soleLinks: findSoleLinks(firms.length, ratedLists).map(({ ballot, cutOff }) => ({
      rater: counted[ballot].rater,
      cutOff: names(cutOff),
    })),
  };
}
