import type { TermTable } from "./term-table";
import { kindOf, type WordKind } from "./word-kinds";

/** A misread word seldom comes out the same way in this many opinions. */
const FEWEST_USING = 3;

export interface Words {
  words: string[];
  kinds: WordKind[];
}

interface Choice {
  size: number;
  leftOut: Record<WordKind, boolean | undefined>;
  places: Set<string>;
  names: Set<string>;
}

/** The commonest terms, the commonest first. */
export function chooseWords(table: TermTable, { size, leftOut, places, names }: Choice): Words {
  const { terms, textCounts, spreads } = table;
  const ranked = [...terms.keys()]
    .filter((id) => textCounts[id] >= FEWEST_USING)
    .sort((a, b) => spreads[b] - spreads[a] || (terms[a] < terms[b] ? -1 : 1));
  const seen = new Set<string>();
  const chosen: Words = { words: [], kinds: [] };
  for (const id of ranked) {
    if (chosen.words.length === size) break;
    const term = terms[id];
    const isBrokenWord = seen.has(term.replaceAll("-", ""));
    seen.add(term);
    const kind = kindOf(term, table.cluesOf(id), places, names);
    if (isBrokenWord || leftOut[kind]) continue;
    chosen.words.push(term);
    chosen.kinds.push(kind);
  }
  return chosen;
}
