import { nameKey } from "../names";

/** The words of a question on either side of a firm's name. */
export interface Wording {
  before: string;
  after: string;
}

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const LONGEST_QUESTION = 1000;

/** Folds case and apostrophes, and keeps every character in its place. */
function fold(text: string): string {
  const lower = text.toLowerCase();
  return (lower.length === text.length ? lower : text).replace(/[‘’]/g, "'");
}

/** Gives the wording around the longest of the names that a question holds as whole words. */
export function wordingFinder(names: string[]): (question: string) => Wording | undefined {
  const longestFirst = [...new Set(names.map(fold))].sort((a, b) => b.length - a.length);
  return (question) => {
    if (question.length > LONGEST_QUESTION) return undefined;
    const folded = fold(question);
    // A grid question ends in its row's name, in brackets, whatever else it names.
    const [, opening] = /^(.*\[)[^[]+\]$/.exec(folded) ?? [];
    if (opening) return { before: opening, after: "]" };
    for (const name of longestFirst) {
      const start = folded.lastIndexOf(name);
      if (start < 0) continue;
      const [before, after] = [folded.slice(0, start), folded.slice(start + name.length)];
      if (WORD_CHARACTER.test(before.slice(-1)) || WORD_CHARACTER.test(after.slice(0, 1))) continue;
      return { before, after };
    }
    return undefined;
  };
}

/** The name in a question that has this wording. */
export function nameWithin(question: string, { before, after }: Wording): string | undefined {
  const folded = fold(question);
  if (!folded.startsWith(before) || !folded.endsWith(after)) return undefined;
  return question.slice(before.length, question.length - after.length).trim() || undefined;
}

/** "Smith" in "Smith LLP" is a short name, not a question about Smith. */
export function isQuestion({ before, after }: Wording): boolean {
  return (
    /[[(:?]| [-–—] /.test(before + after) || QUESTION_WORDS.test(nameKey(`${before} ${after}`))
  );
}

const QUESTION_WORDS =
  /\b(?:rate|ratings?|scores?|points?|share|contribut\w+|percent\w*|work|evaluate|assess|how|what|please|for|to|on|about)\b|%/;
