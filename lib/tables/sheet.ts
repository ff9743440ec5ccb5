import { InputError, type Place } from "@/lib/errors";
import { type FileLimits, formatBytes, MAX_COLUMNS } from "@/lib/limits";

/** Trimmed text, or a number where the file itself says that it is one (xlsx and JSON). */
export type Cell = string | number;

/** A row that has something in it. Empty cells at its end may be left off. */
export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  cells: Cell[];
  /** In separated text, how many cells were written, the empty ones included. */
  written?: number;
}

export type Format = "commas" | "semicolons" | "tabs" | "bars" | "xlsx" | "json-lines";

/** One sheet of a workbook, or the whole of a text file. It can be read once. */
export interface Sheet {
  place: Place;
  format: Format;
  batches: AsyncIterable<Row[]>;
}

export const FORMAT_NAMES: Record<Format, string> = {
  commas: "comma-separated text",
  semicolons: "semicolon-separated text",
  tabs: "tab-separated text",
  bars: "text separated by bars",
  xlsx: "an Excel workbook",
  "json-lines": "JSON Lines",
};

export function cellText(cell: Cell | undefined): string {
  return cell === undefined ? "" : String(cell);
}

export function isFilled(cell: Cell | undefined): boolean {
  return cell !== undefined && cell !== "";
}

/** A user's text as a message quotes it: on one line, and not too long. */
export function quoted(cell: Cell): string {
  const text = String(cell);
  return `"${text.slice(0, 80).replace(/\p{Cc}+/gu, " ")}${text.length > 80 ? "…" : ""}"`;
}

export function fileTooLarge(file: string, verb: "is" | "unpacks to", limit: number): InputError {
  const cause = `The file ${verb} more than the ${formatBytes(limit)} allowed.`;
  return new InputError("file-too-large", cause, { place: { file } });
}

export function tooManyColumns(place: Place): InputError {
  const cause = `There are more than the ${MAX_COLUMNS} columns allowed.`;
  return new InputError("too-many-columns", cause, { place });
}

export function rowTooLong(limits: FileLimits, place: Place): InputError {
  const cause = `This row is longer than the ${formatBytes(limits.rowBytes)} allowed. Look for a quotation mark that is never closed.`;
  return new InputError("row-too-long", cause, { place });
}

export function emptyFile(file: string): InputError {
  return new InputError("empty-file", "The file is empty.", { place: { file, row: 1, column: 1 } });
}

/** A stray separator has shifted its cells. A note under an empty heading is not that. */
export function isShifted(row: Row, header: Row): boolean {
  return row.cells.length > header.cells.length && (row.written ?? 0) > (header.written ?? 0);
}

export function rowTooWide({ number, cells }: Row, headerWidth: number, place: Place): InputError {
  const cause = `This row has ${cells.length} cells and the header has ${headerWidth}. A name or number that holds the separator must be in quotation marks.`;
  return new InputError("row-too-wide", cause, {
    place: { ...place, row: number, column: cells.length },
  });
}
