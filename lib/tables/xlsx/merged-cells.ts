import { remember } from "@/lib/multimap";
import { isNumber } from "../numbers";
import { type Cell, isFilled, type Row } from "../sheet";
import type { Archive } from "./archive";
import { columnIndex } from "./cell-reference";

const MERGE = /mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g;
/** Longer than any match, so that one cut between two pieces is found whole in the next. */
const OVERLAP = 64;

/**
 * A label merged down several rows is stored in the first alone. Gives a function that, called on
 * each row in turn, copies it to the others. A merged number is not copied, lest it count twice.
 */
export async function mergedLabelFiller(
  archive: Archive,
  path: string,
): Promise<(row: Row) => void> {
  const lastRows = await readMerges(archive, path);
  const open = new Map<number, { label: Cell; lastRow: number; cellsBeside: number }>();
  return ({ number, cells }) => {
    if (lastRows.size === 0) return;
    const ownCount = cells.filter(isFilled).length;
    for (const [column, { lastRow }] of open) if (number > lastRow) open.delete(column);
    for (const [column, { label, cellsBeside }] of open) {
      // A row with little of its own only continues a heading or a comment of the row above.
      if (ownCount < open.size || 2 * ownCount <= cellsBeside) continue;
      while (cells.length < column) cells.push("");
      cells[column] = label;
    }
    const begun = lastRows.get(number);
    for (const [column, lastRow] of begun ?? []) {
      const label = cells[column];
      if (label && !isNumber(label))
        open.set(column, { label, lastRow, cellsBeside: ownCount - begun!.size });
    }
  };
}

/** By first row, then by column. They follow all the cells, and a search is far quicker than a parse. */
async function readMerges(
  archive: Archive,
  path: string,
): Promise<Map<number, Map<number, number>>> {
  const merges = new Map<number, Map<number, number>>();
  let tail = "";
  for await (const piece of archive.text(path)) {
    const text = tail + piece;
    tail = text.slice(-OVERLAP);
    if (!text.includes("mergeCell")) continue;
    for (const [, column, first, last] of text.matchAll(MERGE)) {
      if (first === last) continue;
      remember(merges, Number(first), () => new Map()).set(columnIndex(column), Number(last));
    }
  }
  return merges;
}
