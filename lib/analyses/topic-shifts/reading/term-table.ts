import { InputError } from "@/lib/errors";
import { type SparseRows, SparseRowsBuilder } from "@/lib/learning/sparse-rows";
import { Vocabulary } from "@/lib/text/vocabulary";
import { MOST_ENTRIES } from "../limits";
import type { TermCounts } from "./count-terms.task";
import { wordFinder } from "./terms";
import { CLUE_COUNT } from "./word-kinds";

/** Every term of a set of texts, gathered from the batches in which they were counted. */
export class TermTable {
  private readonly vocabulary = new Vocabulary();
  private readonly batches: SparseRows[] = [];
  private readonly clues: number[] = [];
  private entryCount = 0;
  /** The number of texts that use each term. */
  readonly textCounts: number[] = [];
  /** Like a term's count, but a burst in one text adds little. */
  readonly spreads: number[] = [];

  get terms(): string[] {
    return this.vocabulary.words;
  }

  add({ terms, counts, clues }: TermCounts): void {
    const { columns, values } = counts;
    if ((this.entryCount += columns.length) > MOST_ENTRIES) {
      const cause = `The opinions are too many: their distinct words, counted opinion by opinion, pass ${MOST_ENTRIES.toLocaleString("en-US")}. Give a sample.`;
      throw new InputError("too-many-words", cause);
    }
    const ids = terms.map((term, own) => {
      const id = this.vocabulary.idOf(term);
      if (id === this.textCounts.length) {
        this.textCounts.push(0);
        this.spreads.push(0);
      }
      for (let clue = 0; clue < CLUE_COUNT; clue++) {
        this.clues[id * CLUE_COUNT + clue] =
          (this.clues[id * CLUE_COUNT + clue] ?? 0) + clues[own * CLUE_COUNT + clue];
      }
      return id;
    });
    for (let at = 0; at < columns.length; at++) {
      const id = (columns[at] = ids[columns[at]]);
      this.textCounts[id]++;
      this.spreads[id] += Math.sqrt(values[at]);
    }
    this.batches.push(counts);
  }

  cluesOf(id: number): number[] {
    return this.clues.slice(id * CLUE_COUNT, (id + 1) * CLUE_COUNT);
  }

  /** A row for each text, and a column for each of `words`. */
  count(words: string[]): SparseRows {
    const find = wordFinder(words);
    const wordOfTerm = Int32Array.from(this.terms, (term) => find(term) ?? -1);
    const rows = new SparseRowsBuilder();
    const sums = new Float32Array(words.length);
    for (const { starts, columns, values } of this.batches) {
      for (let row = 0; row + 1 < starts.length; row++) {
        for (let at = starts[row]; at < starts[row + 1]; at++) {
          if (wordOfTerm[columns[at]] >= 0) sums[wordOfTerm[columns[at]]] += values[at];
        }
        for (let word = 0; word < sums.length; word++) rows.add(word, sums[word]);
        rows.endRow();
        sums.fill(0);
      }
    }
    return rows.build(words.length);
  }
}
