import { type Findings, formatCell, ROWS_SHOWN } from "@/lib/analyses/findings";
import type { CsvRow } from "@/lib/tables/write-csv";
import { printLine } from "../output";
import { printTable } from "../print-table";

export function printFindings(
  { headline, tables, diagnostics }: Findings,
  file: string | undefined,
): void {
  printLine(file ? `${file}: ${headline}` : headline);
  for (const { title, columns, rows, csvOnly } of tables) {
    if (csvOnly === "everywhere") continue;
    printLine();
    printLine(title);
    printTable(
      columns.map((column, index) => ({
        heading: column.heading,
        cell: (row: CsvRow) => formatCell(row[index], column),
        align: column.format ? "right" : "left",
      })),
      rows.slice(0, ROWS_SHOWN),
    );
    if (rows.length > ROWS_SHOWN)
      printLine(`… and ${rows.length - ROWS_SHOWN} more rows, which --csv writes.`);
  }
  printLine();
  for (const { label, value } of diagnostics) printLine(`${label}: ${value}`);
  if (file) printLine();
}
