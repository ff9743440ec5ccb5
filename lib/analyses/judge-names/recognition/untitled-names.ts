import { isBare, PARTICLES, type PersonName } from "../person-name";
import { KNOWN } from "./dictionary";
import { possibleEnds, withSuffix } from "./name-run";
import type { Found } from "./span";
import { nameAt, nameBetween, type Reading } from "./titled-names";
import { follows, type Title, titleAt } from "./titles";
import { DOCKET_WORDS, FUNCTION_WORDS } from "./vocabulary";
import { isUpper } from "./words";

/** Somebody's name, with no title before it. */
export interface Candidate extends Found {
  name: PersonName;
  known: number;
}

/** The runs of words that look like a name, apart from those already found. */
export function candidateNames(reading: Reading, titled: Found[]): Candidate[] {
  const { words } = reading;
  const candidates: Candidate[] = [];
  let taken = 0;
  for (let from = 0; from < words.length; from++) {
    const next = titled[taken];
    if (next && from >= (next.before?.from ?? next.from)) {
      from = next.to - 1;
      taken++;
      continue;
    }
    const { key } = words[from];
    if (!isUpper(words[from]) || FUNCTION_WORDS.has(key) || DOCKET_WORDS.has(key)) continue;
    const ends = possibleEnds(words, from);
    const isAlone = ends[0] === from + 1 && ends.length === 1;
    if (ends.length === 0 || (isAlone && !titleAfter(reading, withSuffix(words, from + 1), next)))
      continue;
    const match = nameAt(reading, from);
    if (!match || (next && match.to > (next.before?.from ?? next.from))) continue;
    const name = nameBetween(reading, from, match.to);
    // A sentence's first word, as in "Thereupon Sara Ellis", is no part of the name.
    if (!match.known && reading.dictionary.isCommon(key) && !PARTICLES.has(key)) {
      if (words[from + 1]?.shape !== "initial") continue;
    }
    const to = withSuffix(words, match.to);
    candidates.push({ from, to, name, known: match.known, after: titleAfter(reading, to, next) });
    from = to - 1;
  }
  return candidates;
}

/** The title in "Jose Almonte, U.S.M.J.", unless it belongs to the name after it. */
export function titleAfter({ words }: Reading, end: number, nextTitled?: Found): Title | undefined {
  const first = words[end];
  if (!first || words[end - 1].isPossessive || !/^\.?,? ?\(?$/.test(first.gap)) return undefined;
  if (/^\. ?$/.test(first.gap) && !/^[js]r$/.test(words[end - 1].key)) return undefined;
  const title = titleAt(words, end);
  if (!title) return letteredTitle(words, end);
  const last = words[title.to - 1];
  const isTaken = nextTitled?.before && nextTitled.before.from < title.to;
  if (isTaken || last.isPossessive || title.isPlural || /^hon/.test(last.key)) return undefined;
  const isLong = title.to > end + 1 || /^us.j$/.test(last.key);
  const next = follows(words, title.to) && last.key !== "j" ? words[title.to] : undefined;
  // "Magistrate Judge Consent Form" is about nobody.
  if (next && !FUNCTION_WORDS.has(next.key) && !/^(?:u|us|united|us.j)$/.test(first.key))
    return undefined;
  if (!first.gap.includes(",") && !(isLong && isUpper(first))) return undefined;
  return { ...title, isDoubtful: title.isDoubtful || !isLong };
}

/** "(Amon, J.)" or "Levy, M.J.". A clerk signs in the same way, so these are doubtful. */
function letteredTitle(words: Reading["words"], from: number): Title | undefined {
  if (!words[from].gap.includes(",") || words[from].shape !== "initial") return undefined;
  const { key } = words[from];
  const hasTwo = "mdc".includes(key) && words[from + 1]?.key === "j" && words[from + 1].gap === ".";
  const to = from + (hasTwo ? 2 : 1);
  if ((key !== "j" && !hasTwo) || (words[to] && !/^\.[),;:]/.test(words[to].gap))) return undefined;
  const rank = key === "m" ? "magistrate" : "plain";
  return { from, to, rank, isDoubtful: true, isPlural: false };
}

/** Whether the title after a name is enough to make it a judge's. */
export function isTitledAfter(
  { participants }: Reading,
  { after, name, known }: Candidate,
): boolean {
  if (!after) return false;
  if (after.isDoubtful && isBare(name)) return known === KNOWN.inCourt;
  if (after.isDoubtful) return !participants.includes(name) && (known > 0 || name.given.length > 1);
  return known > 0 || !participants.includes(name);
}
