import { normalizeTypography } from "@/lib/text/typography";
import type { CorpusIndex } from "../page-data";
import { findTerms, termKey, wordFinder } from "../reading/terms";

/** Characters on each side of the word. */
const CONTEXT = 170;
/** Added to an opinion's length, so that one use in a short order does not lead. */
const SHORT_OPINION = 1000;

/** Where a word was seen in a list. */
export interface Scope {
  topic?: number;
  region?: number;
  period?: number;
}

export interface Piece {
  text: string;
  isMarked: boolean;
}

function isInScope(
  { cell, topics }: CorpusIndex["opinions"][number],
  { topic, region, period }: Scope,
  periodCount: number,
): boolean {
  return (
    (topic === undefined || topics.some(([own]) => own === topic)) &&
    (region === undefined || Math.floor(cell / periodCount) === region) &&
    (period === undefined || cell % periodCount === period)
  );
}

/** The opinions in scope that use a word, from its flat pairs. Those that use it most come first. */
export function opinionsUsing(
  { opinions }: CorpusIndex,
  pairs: number[],
  scope: Scope,
  periodCount: number,
): { opinion: number; uses: number }[] {
  const found = [];
  for (let at = 0; at < pairs.length; at += 2) {
    const [opinion, uses] = [pairs[at], pairs[at + 1]];
    const own = opinions[opinion];
    if (!isInScope(own, scope, periodCount)) continue;
    const share = own.topics.find(([topic]) => topic === scope.topic)?.[1] ?? 1;
    found.push({ opinion, uses, weight: (share * uses) / (own.length + SHORT_OPINION) });
  }
  return found.sort((a, b) => b.weight - a.weight);
}

/** The text in order, with each of the words in a marked piece of its own. */
export function markWords(given: string, words: string[]): Piece[] {
  const text = normalizeTypography(given);
  const find = wordFinder(words);
  const pieces: Piece[] = [];
  let done = 0;
  for (const term of findTerms(text)) {
    if (find(termKey(term.text)) === undefined) continue;
    pieces.push(
      { text: text.slice(done, term.start), isMarked: false },
      { text: term.text, isMarked: true },
    );
    done = term.end;
  }
  return [...pieces, { text: text.slice(done), isMarked: false }];
}

/** The word's middle use, since its first is often in a caption. */
export function findPassage(text: string, word: string): Piece[] {
  const pieces = markWords(text, [word]);
  if (pieces.length === 1) return [];
  const middle = 2 * Math.floor((pieces.length - 1) / 4) + 1;
  const joined = (part: Piece[]): string => part.map((piece) => piece.text).join("");
  const [before, after] = [joined(pieces.slice(0, middle)), joined(pieces.slice(middle + 1))];
  return [
    {
      text: before.length > CONTEXT ? before.slice(-CONTEXT).replace(/^\S*\s/, "… ") : before,
      isMarked: false,
    },
    pieces[middle],
    {
      text: after.length > CONTEXT ? after.slice(0, CONTEXT).replace(/\s\S*$/, " …") : after,
      isMarked: false,
    },
  ];
}
