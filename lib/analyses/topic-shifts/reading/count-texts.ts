import type { ParallelMap } from "@/lib/numerics/computation";
import countTerms from "./count-terms.task";
import { TermTable } from "./term-table";

/** Each batch learns its spellings anew, so a small one would spend its time on that. */
const BATCH_CHARACTERS = 3_000_000;
const BATCHES_AT_ONCE = 6;

/** Counts on the threads, and holds only a few batches of text at a time. */
export async function countTexts(
  texts: AsyncIterable<string>,
  map: ParallelMap,
): Promise<TermTable> {
  const table = new TermTable();
  let batches: string[][] = [];
  let room = 0;
  const flush = async (): Promise<void> => {
    for (const counts of await map(countTerms, batches)) table.add(counts);
    batches = [];
  };
  for await (const text of texts) {
    if (room <= 0) {
      if (batches.length === BATCHES_AT_ONCE) await flush();
      batches.push([]);
      room = BATCH_CHARACTERS;
    }
    batches[batches.length - 1].push(text);
    room -= text.length;
  }
  await flush();
  return table;
}
