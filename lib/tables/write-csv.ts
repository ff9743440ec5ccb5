import Papa from "papaparse";

export type CsvRow = readonly (string | number | boolean | null | undefined)[];

const FORMULA_START = /^[=+\-@\t\r]/;

/**
 * Text that a spreadsheet would run as a formula gets a leading apostrophe, which the readers
 * take off again. Pass numbers as numbers, and a negative one stays a number.
 */
export function writeCsv(rows: readonly CsvRow[]): string {
  if (rows.length === 0) return "";
  return `${Papa.unparse(rows as CsvRow[], { newline: "\n", escapeFormulae: FORMULA_START })}\n`;
}

/** For downloads: without a byte-order mark, Excel garbles any name that is not ASCII. */
export function writeCsvForExcel(rows: readonly CsvRow[]): string {
  return `\uFEFF${writeCsv(rows)}`;
}
