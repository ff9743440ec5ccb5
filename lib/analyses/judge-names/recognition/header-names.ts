import { SUFFIXES } from "../person-name";
import { type Span, toSpan } from "./span";
import { type Title, titleAt } from "./titles";
import { NOT_A_PERSON } from "./vocabulary";
import { toWords, type Word } from "./words";

const MOST_WORDS = 8;
const NOTES = new Set([
  "the",
  "designated",
  "retired",
  "ret",
  "settlement",
  "referral",
  "presiding",
]);

/** The judges in an "Assigned to" or "Referred to" line, which need no title. */
export function headerNames(line: string): Span[] {
  const text = line.replace(/\([^()]*\)|\[[^[\]]*\]/g, (note) => " ".repeat(note.length));
  const words = toWords(text);
  const spans: Span[] = [];
  let before: Title | undefined;
  for (let from = 0; from < words.length;) {
    const title = titleAt(words, from);
    if (title || NOTES.has(words[from].key) || words[from].key === "and") {
      before = title ?? before;
      from = title?.to ?? from + 1;
      continue;
    }
    let to = from + 1;
    while (to < words.length && !endsName(text, words, from, to, before)) to++;
    const own = words.slice(from, to);
    const next = titleAt(words, to);
    const isLast = next && (next.to === words.length || words[next.to].gap.includes(";"));
    const after = isLast && !words[to].gap.includes(";") ? next : undefined;
    const isPerson =
      own.length <= MOST_WORDS &&
      own.some(({ key, shape }) => key.length > 2 || shape === "capitalised") &&
      !own.some(({ key, shape }) => shape === "number" || NOT_A_PERSON.has(key));
    if (isPerson) spans.push(toSpan(line, words, { from, to, before, after }, "header"));
    if (!before?.isPlural) before = undefined;
    from = after?.to ?? to;
  }
  return spans;
}

function endsName(text: string, words: Word[], from: number, at: number, title?: Title): boolean {
  const { gap, key, start } = words[at];
  if (/[;/&|]| - /.test(gap) || text.slice(words[at - 1].end, start).includes("\n")) return true;
  if (SUFFIXES.has(key)) return false;
  if (key === "and" || NOTES.has(key) || (key !== "justice" && titleAt(words, at))) return true;
  const isReversed = at === from + 1 && !title?.isPlural;
  return gap.includes(",") && !isReversed;
}
