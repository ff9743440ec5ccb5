import { sumOf } from "@/lib/fees/ledger/ledger";
import type { Table } from "./model";
import { TEXT_WIDTH } from "./style";
import { printCell } from "./text";

/** In points, at a table's size in bold. */
const WIDTH = {
  character: 4.7,
  separator: 2.6,
  percentExtra: 3.5,
  gutter: 8,
  leastFigures: 40,
  leastText: 60,
};

/** No figure is ever broken across lines: each column of them gets what its longest needs. */
export function columnWidths({ columns, rows, total }: Table): number[] {
  const needed = columns.map(({ heading, parts }, column) => {
    if (parts !== null) return 0;
    const figures = [...rows, ...(total ? [total] : [])].map((row) => printCell(row[column]));
    return [...figures, ...heading.split(" ")].reduce(
      (most, word) => Math.max(most, widthOf(word) + WIDTH.gutter),
      WIDTH.leastFigures,
    );
  });
  const room = Math.max(WIDTH.leastText, TEXT_WIDTH - sumOf(needed, Number));
  const allParts = sumOf(columns, ({ parts }) => parts ?? 0);
  return columns.map(({ parts }, column) => (parts ? (room * parts) / allParts : needed[column]));
}

/** The labels get room for a date and time, unless a hash needs it to stay on one line. */
export function factWidths(facts: [string, string][]): number[] {
  const labels = TEXT_WIDTH * (facts.some(([, value]) => isHash(value)) ? 0.29 : 0.39);
  return [labels, TEXT_WIDTH - labels];
}

export function isHash(text: string): boolean {
  return /^[0-9a-f]{64}$/.test(text);
}

function widthOf(word: string): number {
  const separators = word.split(/[.,]/).length - 1;
  const extra = word.endsWith("%") ? WIDTH.percentExtra : 0;
  return (word.length - separators) * WIDTH.character + separators * WIDTH.separator + extra;
}
