import { sumOf } from "@/lib/fees/ledger/ledger";
import type { Table } from "./model";
import { TEXT_WIDTH } from "./style";
import { printCell } from "./text";

/** A bold digit at a table's size, in points. */
const CHARACTER_WIDTH = 4.7;
const GUTTER = 9;
const LEAST_TEXT_ROOM = 110;

/** No figure is ever broken across lines: each column of them gets what its longest needs. */
export function columnWidths({ columns, rows, total }: Table): number[] {
  const needed = columns.map(({ heading, parts }, column) => {
    if (parts !== null) return 0;
    const figures = [...rows, ...(total ? [total] : [])].map((row) => printCell(row[column]));
    const longest = [...figures, ...heading.split(" ")].reduce(
      (most, { length }) => Math.max(most, length),
      0,
    );
    return longest * CHARACTER_WIDTH + GUTTER;
  });
  const room = Math.max(LEAST_TEXT_ROOM, TEXT_WIDTH - sumOf(needed, Number));
  const allParts = sumOf(columns, ({ parts }) => parts ?? 0);
  return columns.map(({ parts }, column) => (parts ? (room * parts) / allParts : needed[column]));
}
