/** Cases that the model cannot tell apart. */
export interface CasePattern {
  /** 1 for the outcome whose rate is wanted, and 0 for any other. */
  outcome: number;
  /** For each level, a bit for each list that has the case's opinion at that level. */
  listings: number[];
  count: number;
}

/** The cases that are on some list, in an order that does not depend on the file's. */
export interface CaseTable {
  lists: string[];
  /** The index of the official reporter among the lists, or -1. */
  official: number;
  /** One unnamed level, if the file has none. */
  levels: string[];
  patterns: CasePattern[];
}

export function isOn(listing: number, list: number): boolean {
  return list >= 0 && ((listing >> list) & 1) === 1;
}

export function listCount(listing: number): number {
  return listing === 0 ? 0 : 1 + listCount(listing & (listing - 1));
}

/** The lists that have the case at any level. */
export function anyListing({ listings }: CasePattern): number {
  return listings.reduce((all, listing) => all | listing);
}

export function caseCount(patterns: { count: number }[]): number {
  return patterns.reduce((sum, { count }) => sum + count, 0);
}

/** Indexed by outcome. */
export function seenByOutcome({ patterns }: CaseTable): number[] {
  return [0, 1].map((wanted) => caseCount(patterns.filter(({ outcome }) => outcome === wanted)));
}
