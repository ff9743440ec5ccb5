import { PARTICLES, SUFFIXES } from "../person-name";
import { titleAt } from "./titles";
import { ABBREVIATED_NAMES, DOCKET_WORDS, FIRST_NAMES, FUNCTION_WORDS } from "./vocabulary";
import { isUpper, type Word } from "./words";

const MOST_WORDS = 7;

function isLeadIn(word: Word): boolean {
  return word.shape === "initial" || ABBREVIATED_NAMES.has(word.key);
}

function mayBeInName(words: Word[], index: number): boolean {
  const word = words[index];
  if (word.shape === "lower") {
    const next = words[index + 1];
    return (
      PARTICLES.has(word.key) && next?.gap === " " && (isUpper(next) || PARTICLES.has(next.key))
    );
  }
  // A clerk has run "JUDGE'S" into the next word.
  if (word.key.startsWith("judges") || word.shape === "number" || FUNCTION_WORDS.has(word.key))
    return false;
  return word.key === "justice" || !titleAt(words, index);
}

/** Where a name that starts at a word could end, the nearest first. It ends on no initial. */
export function possibleEnds(words: Word[], from: number): number[] {
  const ends = [];
  for (let at = from; at < words.length && at < from + MOST_WORDS; at++) {
    const word = words[at];
    if (!mayBeInName(words, at) || SUFFIXES.has(word.key)) break;
    if (at > from) {
      const previous = words[at - 1];
      const isAfterStop = isLeadIn(previous) && /^ ?\.+ ?$/.test(word.gap);
      const isNickname = /^ ["“]$|^["”] $/.test(word.gap) && at < from + 4;
      const isJoined = word.gap === " " || word.gap === "-" || isAfterStop || isNickname;
      if (previous.isPossessive || !isJoined) break;
    }
    if (word.shape !== "lower" && !isLeadIn(word)) ends.push(at + 1);
  }
  return ends;
}

/**
 * Where a name ends by its form alone, or 0 if there is none. `isCommon` tells the words that the
 * dockets also write in lower case: these may be a surname, but not a further one.
 */
export function ruledEnd(words: Word[], from: number, isCommon: (key: string) => boolean): number {
  let end = 0;
  let count = 0;
  for (const next of possibleEnds(words, from)) {
    const word = words[next - 1];
    const previous = next - 1 > from ? words[next - 2] : undefined;
    const isDocketWord = DOCKET_WORDS.has(word.key);
    if (count === 0) {
      if (isDocketWord && !(word.key === "will" && words[next]?.shape === "capitalised")) break;
    } else {
      const changesCase = word.shape !== words[end - 1].shape;
      const isOwed = next - 1 > end || PARTICLES.has(previous!.key);
      const hasMiddleInitial = words.slice(from + 1, end).some(isLeadIn);
      const isComplete = count > 1 && hasMiddleInitial;
      if (changesCase && !isOwed && !PARTICLES.has(word.key)) break;
      if (isOwed && isComplete && !PARTICLES.has(previous!.key)) break;
      const needsSurname = count === 1 && (isOwed || FIRST_NAMES.has(words[from].key));
      if (isDocketWord && (!needsSurname || changesCase)) break;
      const goesOn = word.gap === "-" || isOwed || PARTICLES.has(word.key);
      if (!goesOn && count > (isComplete ? 2 : 3)) break;
      if (!goesOn && count > 1 && isCommon(word.key) && (isComplete || !isClosed(words, next)))
        break;
    }
    end = next;
    count++;
  }
  return end;
}

/** No word that could belong to the name comes straight after it. */
export function isClosed(words: Word[], end: number): boolean {
  const next = words[end];
  if (!next || words[end - 1].isPossessive) return true;
  return (
    (next.gap !== " " && next.gap !== "-") || !mayBeInName(words, end) || SUFFIXES.has(next.key)
  );
}

/** Takes in a "Jr." or a ", III". */
export function withSuffix(words: Word[], end: number): number {
  const next = words[end];
  if (!next || !SUFFIXES.has(next.key) || !isUpper(next) || words[end - 1].isPossessive) return end;
  return /^ ?,? ?$/.test(next.gap) ? end + 1 : end;
}
