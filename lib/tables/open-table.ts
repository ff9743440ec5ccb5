import { InputError, type Place } from "@/lib/errors";
import type { FileLimits } from "@/lib/limits";
import { HEADER_SEARCH_ROWS, headingKey } from "./headings";
import { isNumber } from "./numbers";
import { openSheets, sheetsNamed } from "./open-sheets";
import { peek } from "./peek";
import { type TableAnswers, whichSheet } from "./questions";
import { emptyFile, type Format, isFilled, quoted, type Row } from "./sheet";
import type { TableSource } from "./source";

export interface TableOptions extends TableAnswers {
  limits: FileLimits;
}

/** A sheet whose header has been found. Read its batches, or close it. */
export interface Table {
  place: Place;
  format: Format;
  answers: TableAnswers;
  header: Row;
  /** The first rows below the header. */
  sample: Row[];
  /** Every row of the sheet, the header and any titles included. */
  batches: AsyncIterable<Row[]>;
  close(): Promise<unknown>;
}

/** Enough rows to show the decimal mark and the order of dates, unless they are very long. */
const SAMPLE_ROWS = 1000;
const SAMPLE_BATCHES = 64;

/** Each of `wanted` is the names that one column may have. With none, the header goes by shape. */
export async function openTable(
  source: TableSource,
  wanted: string[][],
  { limits, ...answers }: TableOptions,
): Promise<Table> {
  const fitting: Place[] = [];
  let best: { table: Table; missing: string[][] } | undefined;
  for (const sheet of sheetsNamed(await openSheets(source, limits), answers.sheet)) {
    const { head, all } = await peek(sheet.batches, SAMPLE_ROWS, SAMPLE_BATCHES);
    const rows = head.flat();
    if (rows.length === 0) continue;
    const index = headerIndex(rows.slice(0, HEADER_SEARCH_ROWS), wanted);
    const header = rows[index];
    const sample = rows.slice(index + 1, index + 1 + SAMPLE_ROWS);
    const table = { ...sheet, answers, header, sample, batches: all, close: () => all.return() };
    const missing = missingFrom(header, wanted);
    if (missing.length === 0) fitting.push(sheet.place);
    const isBetter = !best || missing.length < best.missing.length;
    await (isBetter ? best?.table : table)?.close();
    if (isBetter) best = { table, missing };
  }
  if (!best) throw emptyFile(source.name);
  if (fitting.length === 1) return best.table;
  await best.table.close();
  if (fitting.length > 1) throw whichSheet(fitting, "such a table", answers);
  throw missingColumns(best.table, best.missing);
}

function missingFrom({ cells }: Row, wanted: string[][]): string[][] {
  const keys = new Set(cells.map(headingKey));
  return wanted.filter((names) => !names.some((name) => keys.has(headingKey(name))));
}

/** The first row with the most of the wanted headings, or else the fullest above the figures. */
function headerIndex(rows: Row[], wanted: string[][]): number {
  const found = rows.map((row) => wanted.length - missingFrom(row, wanted).length);
  if (Math.max(...found) > 0) return found.indexOf(Math.max(...found));
  // R and pandas leave the heading over their row numbers empty, so that one counts as filled.
  const widths = rows.map(({ cells }) => 1 + cells.slice(1).filter(isFilled).length);
  const widest = Math.max(...widths);
  const firstOfData = rows.findIndex(
    ({ cells }, index) => widths[index] > widest / 2 && cells.some(isNumber),
  );
  const above = firstOfData < 0 ? widths : widths.slice(0, firstOfData);
  const fullest = Math.max(0, ...above);
  return fullest > widest / 2 ? above.indexOf(fullest) : Math.max(0, firstOfData);
}

function missingColumns({ place, header }: Table, missing: string[][]): InputError {
  const names = missing.map(([name]) => quoted(name)).join(" or ");
  const present = header.cells.filter(isFilled);
  const shown =
    present.slice(0, 30).map(quoted).join(", ") + (present.length > 30 ? " and more" : "");
  return new InputError(
    "missing-column",
    `There is no column ${names}. The columns are ${shown}.`,
    {
      place: { ...place, row: header.number },
    },
  );
}
