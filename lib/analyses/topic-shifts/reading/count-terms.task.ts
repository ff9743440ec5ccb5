import { SparseRowsBuilder, type SparseRows } from "@/lib/learning/sparse-rows";
import type { Task } from "@/lib/numerics/computation";
import { normalizeTypography } from "@/lib/text/typography";
import { Vocabulary } from "@/lib/text/vocabulary";
import { FUNCTION_WORDS } from "./function-words";
import { findTerms, isNumber, termKey } from "./terms";
import { CLUE_COUNT, isDate, noteClues, type Spelling, spellingOf, yearOfTerm } from "./word-kinds";

const LONGEST_TERM = 40;

export interface TermCounts {
  terms: string[];
  /** A row for each text. */
  counts: SparseRows;
  /** `CLUE_COUNT` tallies for each term, from which its kind is told. */
  clues: Int32Array;
}

function isCounted(key: string): boolean {
  if (isNumber(key)) return yearOfTerm(key) !== undefined;
  return key.length > 1 && key.length <= LONGEST_TERM && !FUNCTION_WORDS.has(key);
}

const countTerms: Task<string[], TermCounts> = {
  path: "analyses/topic-shifts/reading/count-terms",
  run(texts) {
    const vocabulary = new Vocabulary();
    const known = new Map<string, Spelling>();
    const clues: number[] = [];
    const uses: number[] = [];
    const learn = (written: string): Spelling => {
      const key = termKey(written);
      const term = isCounted(key) ? vocabulary.idOf(key) : -1;
      if (term === uses.length) {
        uses.push(0);
        for (let clue = 0; clue < CLUE_COUNT; clue++) clues.push(0);
      }
      const spelling = spellingOf(written, key, term);
      known.set(written, spelling);
      return spelling;
    };

    const rows = new SparseRowsBuilder();
    for (const given of texts) {
      const text = normalizeTypography(given);
      const found = findTerms(text);
      const spellings = found.map(({ text: written }) => known.get(written) ?? learn(written));
      const used: number[] = [];
      for (let at = 0; at < spellings.length; at++) {
        const { term, isNumber: isYear } = spellings[at];
        if (term < 0 || (isYear && !isDate(spellings, at, text[found[at].end]))) continue;
        if (uses[term]++ === 0) used.push(term);
        noteClues(spellings, at, text[found[at].end], clues, term * CLUE_COUNT);
      }
      for (const term of used) {
        rows.add(term, uses[term]);
        uses[term] = 0;
      }
      rows.endRow();
    }
    const { width, starts, columns, values } = rows.build(uses.length);
    const counts = { width, starts, columns: columns.slice(), values: values.slice() };
    return { terms: vocabulary.words, counts, clues: Int32Array.from(clues) };
  },
};

export default countTerms;
