import { printable, printLine } from "./output";

export interface Column<Row> {
  heading: string;
  cell(row: Row): string;
  align?: "left" | "right";
}

export function printTable<Row>(
  columns: Column<Row>[],
  rows: Row[],
  print: (line: string) => void = printLine,
): void {
  const padded = columns.map(({ heading, cell, align }) => {
    const cells = [heading, ...rows.map(cell)].map(printable);
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), 0);
    return cells
      .toSpliced(1, 0, "-".repeat(width))
      .map((text) => (align === "right" ? text.padStart(width) : text.padEnd(width)));
  });
  for (let line = 0; line < rows.length + 2; line++) {
    const cells = padded.map((column) => column[line]);
    print(cells.join("  ").trimEnd());
  }
}
