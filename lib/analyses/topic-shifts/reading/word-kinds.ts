import { isCapital, isNumber, LONGEST_ABBREVIATION } from "./terms";

/** What a word mostly is, told from the company that it keeps, so that no gazetteer is needed. */
export type WordKind = "plain" | "place" | "name" | "citation";

const CLUE = { use: 0, capital: 1, place: 2, name: 3, citation: 4 };
export const CLUE_COUNT = 5;

/** A proper noun has a capital this often, and an abbreviation a stop. */
const NEARLY_ALWAYS = 0.85;
/** The share of a proper noun's uses that must point to each kind. */
const TELLING_SHARE = { place: 0.03, name: 0.03, citation: 0.5 };

const ROLES = {
  beforeOf:
    /^(?:state|commonwealth|city|county|district|town|village|borough|parish|province|territory|university|port)$/,
  afterPlace: /^(?:county|city|parish|township|river|legislature|supreme|circuit)$/,
  title: /^(?:judge|justice|chancellor|mr|mrs|ms)\.?$/,
  afterName: /^(?:j|jj|c\.j|p\.j|v|vs|inc|corp|co|llc)\.?$/,
  beforeYear:
    /^(?:in|of|since|until|jan|feb|mar|apr|aug|sept?|oct|nov|dec|january|february|march|april|may|june|july|august|september|october|november|december)\.?$/,
};
const CITING_WORD =
  /^(?:id|ibid|supra|infra|ante|cf|e\.g|et|al|seq|cert|rel|vs|pp|\d+(?:d|st|nd|rd|th)|.*\..*)$/;

export interface Spelling {
  /** The number of the term that it is counted as, or -1. */
  term: number;
  /** All capitals, which say nothing of a proper noun. */
  isShouted: boolean;
  isCapital: boolean;
  hasInnerCapital: boolean;
  isNumber: boolean;
  /** What it says of its neighbours. */
  roles: Record<keyof typeof ROLES | "of", boolean>;
}

export function yearOfTerm(key: string): number | undefined {
  return /^(?:1[5-9]|20)\d\d$/.test(key) ? Number(key) : undefined;
}

export function spellingOf(written: string, key: string, term: number): Spelling {
  return {
    term,
    isShouted: written === written.toUpperCase(),
    isCapital: isCapital(written),
    hasInnerCapital: /^[A-Z][a-z]+[A-Z][a-z]/.test(written),
    isNumber: isNumber(key),
    roles: {
      beforeOf: ROLES.beforeOf.test(key),
      afterPlace: ROLES.afterPlace.test(key),
      title: ROLES.title.test(key),
      afterName: ROLES.afterName.test(key),
      of: key === "of",
      beforeYear: ROLES.beforeYear.test(key),
    },
  };
}

/** "(1998)", "May 4, 1998" and "in 1998" are dates. A page or section 1998 is not. */
export function isDate(spellings: Spelling[], at: number, nextMark: string): boolean {
  const before = spellings[spellings[at - 1]?.isNumber ? at - 2 : at - 1];
  return nextMark === ")" || before?.roles.beforeYear === true;
}

export function noteClues(
  spellings: Spelling[],
  at: number,
  nextMark: string,
  tallies: number[],
  first: number,
): void {
  if (spellings[at].isShouted) return;
  tallies[first + CLUE.use]++;
  if (nextMark === ".") tallies[first + CLUE.citation]++;
  if (!spellings[at].isCapital) return;
  tallies[first + CLUE.capital]++;
  const [before, after] = [spellings[at - 1], spellings[at + 1]];
  const isPlace =
    (before?.roles.of && spellings[at - 2]?.roles.beforeOf) || after?.roles.afterPlace;
  if (isPlace) tallies[first + CLUE.place]++;
  if (
    spellings[at].hasInnerCapital ||
    before?.roles.title ||
    after?.roles.afterName ||
    before?.roles.afterName
  ) {
    tallies[first + CLUE.name]++;
  }
  const isBesideNumber = after?.isNumber || (before?.isNumber && spellings[at + 2]?.isNumber);
  if (nextMark === " " && isBesideNumber) tallies[first + CLUE.citation]++;
}

/** `places` and `names` are the words of the region and judge columns. */
export function kindOf(
  key: string,
  tallies: ArrayLike<number>,
  places: Set<string>,
  names: Set<string>,
): WordKind {
  if (yearOfTerm(key) !== undefined || CITING_WORD.test(key)) return "citation";
  if (places.has(key)) return "place";
  const uses = tallies[CLUE.use];
  if (uses === 0) return "plain";
  const isOften = (kind: keyof typeof TELLING_SHARE): boolean =>
    tallies[CLUE[kind]] >= TELLING_SHARE[kind] * uses;
  if (tallies[CLUE.citation] >= NEARLY_ALWAYS * uses && key.length <= LONGEST_ABBREVIATION)
    return "citation";
  if (tallies[CLUE.capital] < NEARLY_ALWAYS * uses) return "plain";
  if (isOften("citation")) return "citation";
  if (isOften("place")) return "place";
  return names.has(key) || isOften("name") ? "name" : "plain";
}
