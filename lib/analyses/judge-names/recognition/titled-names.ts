import { isBare, type PersonName } from "../person-name";
import { type Dictionary, KNOWN } from "./dictionary";
import { isClosed, possibleEnds, ruledEnd, withSuffix } from "./name-run";
import type { Participants } from "./participants";
import type { Found } from "./span";
import { follows, type Title, titleAt } from "./titles";
import { DOCKET_WORDS, PARTICIPANT_LABELS } from "./vocabulary";
import { isUpper, type Word } from "./words";

/** An entry being read, and what is known of its case. */
export interface Reading {
  text: string;
  words: Word[];
  court: string;
  dictionary: Dictionary;
  participants: Participants;
}

const COMPANY = /^(?:inc|llc|llp|ltd|corp|co|company|corporation|lp|pc)$/;

export function nameBetween(
  { text, words, dictionary }: Reading,
  from: number,
  to: number,
): PersonName {
  return dictionary.nameOf(text.slice(words[from].start, words[to - 1].end));
}

/** The name that starts at a word: as long as the dictionary has it, or else as its form suggests. */
export function nameAt(reading: Reading, from: number): { to: number; known: number } | undefined {
  const { words, dictionary, court } = reading;
  const ruled = ruledEnd(words, from, dictionary.isCommon);
  for (const to of possibleEnds(words, from).reverse()) {
    const name = nameBetween(reading, from, to);
    const known = dictionary.knows(name, court);
    if (!known) continue;
    if (to > ruled && isBare(name) && DOCKET_WORDS.has(name.surname) && known < KNOWN.inCourt)
      break;
    // "Judge James" is no Judge James if "Lawrence King" follows.
    const goesOn = words[to]?.shape === "initial" || words[to]?.gap === "-";
    const isCutShort =
      to < ruled &&
      (known < KNOWN.inCourt ||
        (isBare(name) && (goesOn || !dictionary.isCommon(words[ruled - 1].key))));
    if (!isCutShort) return { to, known };
  }
  return ruled ? { to: ruled, known: KNOWN.nowhere } : undefined;
}

/** Every name with a title before it. */
export function titledNames(reading: Reading): Found[] {
  const { words } = reading;
  const found: Found[] = [];
  for (let at = 0; at < words.length; at++) {
    const first = titleAt(words, at);
    if (!first) continue;
    // "Magistrate Judge the Honorable Ann Lee".
    const second =
      words[first.to]?.key === "the" && follows(words, first.to)
        ? titleAt(words, first.to + 1)
        : undefined;
    const before = second?.rank === "plain" ? { ...second, rank: first.rank } : first;
    let next = nameAfter(reading, before);
    at = before.to - 1;
    while (next) {
      found.push(next);
      at = next.to - 1;
      next = before.isPlural ? nextInList(reading, next.to) : undefined;
    }
  }
  return found;
}

function nameAfter(reading: Reading, before: Title): Found | undefined {
  const { words, participants, dictionary } = reading;
  const from = before.to;
  if (from >= words.length || words[from - 1].isPossessive) return undefined;
  const isParted = !follows(words, from);
  if (isParted && !/^ ?[:-] ?$/.test(words[from].gap)) return undefined;
  const match = nameAt(reading, from);
  if (!match) return undefined;
  const { to, known } = match;
  const name = nameBetween(reading, from, to);
  const keys = (first: number, last: number): string[] =>
    words.slice(first, last).map(({ key }) => key);

  const previous = follows(words, before.from) ? words[before.from - 1] : undefined;
  if (previous && participants.hasPhrase(keys(before.from - 1, before.from + 1))) return undefined;
  if (known < KNOWN.inCourt || isBare(name)) {
    if (COMPANY.test(words[to]?.key ?? "")) return undefined;
    if (participants.hasPhrase(keys(before.from, to)) && !known) return undefined;
  }
  const hasInitial = words.slice(from + 1, to).some(({ shape }) => shape === "initial");
  if (known < KNOWN.inCourt && !hasInitial) {
    const isSurnameJudge = before.to === before.from + 1 && words[before.from].key === "judge";
    if (isSurnameJudge && previous && PARTICIPANT_LABELS.has(previous.key)) return undefined;
    if (isParted || (before.isDoubtful && !isLikelyTitle(reading, before, to))) return undefined;
    const first = words[from];
    const isOddCase = first.shape === "capitals" && words[from - 1].shape === "capitalised";
    const isWord = dictionary.isCommon(first.key) || (isOddCase && first.key.length <= 4);
    if (!known && isWord && (to === from + 1 || dictionary.isCommon(words[to - 1].key)))
      return undefined;
  }
  return { from, to: withSuffix(words, to), before };
}

/** "Justice Kagan" and "MJ Smith", but not "Criminal Justice Information". */
function isLikelyTitle({ words, dictionary }: Reading, title: Title, to: number): boolean {
  const previous = follows(words, title.from) ? words[title.from - 1] : undefined;
  const isInPhrase =
    previous &&
    !/^(?:by|before|to|from)$/.test(previous.key) &&
    (isUpper(previous) || previous.key === "of" || previous.key === "for");
  const isPlain = words.slice(title.to, to).every(({ key }) => !dictionary.isCommon(key));
  return isUpper(words[title.from]) && !isInPhrase && isPlain && isClosed(words, to);
}

/** The rest of "Judges Smith, Jones and Wu". */
function nextInList(reading: Reading, end: number): Found | undefined {
  const { words } = reading;
  const hasAnd = words[end]?.key === "and" && /^\.?,? $/.test(words[end].gap);
  if (!hasAnd && !/^\.?(?:,| &) $/.test(words[end]?.gap ?? "")) return undefined;
  const from = end + Number(hasAnd);
  const match = from < words.length ? nameAt(reading, from) : undefined;
  if (!match || (!match.known && reading.dictionary.isCommon(words[from].key))) return undefined;
  return { from, to: withSuffix(words, match.to) };
}
