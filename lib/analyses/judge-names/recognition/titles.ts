import { isUpper, type Word } from "./words";

/** What a title says of its bearer. "Judge" and "Honorable" say nothing. */
export type Rank = "district" | "magistrate" | "bankruptcy" | "other" | "plain";

export interface Title {
  /** Indices of words, the last excluded. */
  from: number;
  to: number;
  rank: Rank;
  /** Such as "Justice" or "MJ", which are often something else. */
  isDoubtful: boolean;
  isPlural: boolean;
}

/** Any entry with a title matches. */
export const TITLE_CUE = /judge|justice|\b(?:hon|mag|(?:u\.?s\.?)?[dmb]\.?j\b)/i;

const MOST_WORDS = 10;
const HEADS = new Set(
  "judge judges magistrate magistrates mag magis honorable honourable hon justice usdj usmj usbj mj".split(
    " ",
  ),
);
const MODIFIERS = new Set(
  "chief senior sr district dist bankruptcy circuit us visiting presiding recalled associate".split(
    " ",
  ),
);
const ABBREVIATIONS = /^(?:.|mag|magis|hon|sr|dist|us)$/;
/** Each is one part of a title, though it has several words. */
const PHRASES = [
  ["u", "s", "d", "j"],
  ["u", "s", "m", "j"],
  ["u", "s", "b", "j"],
  ["u", "s"],
  ["united", "states"],
  ["district", "court"],
  ["bankruptcy", "court"],
  ["circuit", "court"],
  ["superior", "court"],
  ["supreme", "court"],
  ["state", "court"],
  ["administrative", "law"],
];
const STARTS = new Set([...HEADS, ...MODIFIERS, ...PHRASES.map(([first]) => first)]);

export function isAbbreviation({ key }: Word): boolean {
  return ABBREVIATIONS.test(key);
}

/** Nothing but a space, or an abbreviation's full stop, parts this word from the one before. */
export function follows(words: Word[], index: number): boolean {
  const [previous, word] = [words[index - 1], words[index]];
  if (!previous || !word || previous.isPossessive) return false;
  return word.gap === " " || ((word.gap === ". " || word.gap === ".") && isAbbreviation(previous));
}

/** The longest title that starts at a word. A doubled one is one title. */
export function titleAt(words: Word[], from: number): Title | undefined {
  if (!STARTS.has(words[from]?.key)) return undefined;
  let to = from;
  const limit = Math.min(words.length, from + MOST_WORDS);
  for (let at = from; at < limit && (at === from || continues(words, at));) {
    const phrase = PHRASES.find((keys) => keys.every((key, k) => words[at + k]?.key === key));
    const { key } = words[at];
    const isHead = phrase ? phrase.length === 4 : HEADS.has(key);
    if (!phrase && !isHead && !MODIFIERS.has(key)) break;
    // In "Judge Justice" the second word is the name.
    if (key === "justice" && to > from) break;
    at += phrase?.length ?? 1;
    if (isHead || (key === "chief" && /^hon/.test(words[at - 2]?.key ?? "") && to > from)) to = at;
  }
  if (to === from) return undefined;
  const last = words[to - 1];
  // In "the presiding Judge" only the capitalised words are the title.
  if (!isUpper(words[from]) && isUpper(last)) return undefined;
  const text = words
    .slice(from, to)
    .map(({ key }) => key)
    .join(" ");
  return {
    from,
    to,
    rank: rankOf(text),
    isDoubtful: text === "justice" || text === "mj" || !isUpper(last),
    isPlural: last.key.endsWith("s") && last.key !== "magis",
  };
}

function continues(words: Word[], index: number): boolean {
  return follows(words, index) || (/^[-/]$/.test(words[index].gap) && words[index].key === "judge");
}

function rankOf(title: string): Rank {
  if (/mag|mj|m j/.test(title)) return "magistrate";
  if (/bankruptcy|bj|b j/.test(title)) return "bankruptcy";
  if (/justice|superior|supreme|state court|administrative/.test(title)) return "other";
  return /dist|dj|d j|circuit|senior|sr/.test(title) ? "district" : "plain";
}
