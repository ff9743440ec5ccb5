import { isAbbreviation, type Rank, type Title } from "./titles";
import type { Word } from "./words";

export type FoundBy = "header" | "title" | "dictionary" | "tagger";

/** A name among a text's words, the last index excluded, with the titles beside it. */
export interface Found {
  from: number;
  to: number;
  before?: Title;
  after?: Title;
}

/** A name in a text. */
export interface Span {
  start: number;
  end: number;
  text: string;
  /** The one before the name, or else the one after. */
  title: string | null;
  /** Only where the name has a title on each side. */
  titleAfter?: string;
  rank: Rank;
  foundBy: FoundBy;
}

export function toSpan(text: string, words: Word[], found: Found, foundBy: FoundBy): Span {
  const endOf = (word: Word, hasStop: boolean): number =>
    word.end + Number(hasStop && text[word.end] === ".");
  const titles = [found.before, found.after].filter((title) => title !== undefined);
  const [title = null, titleAfter] = titles.map(({ from, to }) =>
    text.slice(words[from].start, endOf(words[to - 1], isAbbreviation(words[to - 1]))),
  );
  const last = words[found.to - 1];
  const { start } = words[found.from];
  const end = endOf(last, /^(?:jr|sr|.)$/.test(last.key));
  const rank = titles.find(({ rank }) => rank !== "plain")?.rank ?? "plain";
  return { start, end, text: text.slice(start, end), title, titleAfter, rank, foundBy };
}
