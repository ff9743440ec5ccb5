import { InputError } from "@/lib/errors";
import { type FileLimits, MAX_COLUMNS } from "@/lib/limits";
import { type Cell, type Row, rowTooLong, tooManyColumns } from "./sheet";

export interface JsonLine {
  /** The line's number, from 1. */
  row: number;
  value: Record<string, unknown>;
}

/** The objects as they are, for data that is nested rather than tabular. */
export async function* jsonLines(
  texts: AsyncIterable<string>,
  file: string,
  limits: FileLimits,
): AsyncGenerator<JsonLine[]> {
  let pending = "";
  let row = 0;
  const parseAll = (lines: string[]): JsonLine[] =>
    lines.flatMap((line) => {
      row++;
      return line.trim() === "" ? [] : { row, value: parseObject(line, file, row) };
    });
  for await (const text of texts) {
    const lines = text.split("\n");
    lines[0] = pending + lines[0];
    if (lines[0].length > limits.rowBytes) throw rowTooLong(limits, { file, row: row + 1 });
    pending = lines.pop() ?? "";
    yield parseAll(lines);
  }
  yield parseAll([pending]);
}

function parseObject(line: string, file: string, row: number): Record<string, unknown> {
  try {
    const value = JSON.parse(line.includes("NaN") ? withoutNaN(line) : line);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  } catch {
    // Refused below, like any other line that is not an object.
  }
  const cause = "This line is not a whole JSON object. JSON Lines has one object on each line.";
  throw new InputError("bad-json", cause, { place: { file, row } });
}

/** Python writes a missing number as NaN, which JSON does not have. */
function withoutNaN(line: string): string {
  return line.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|NaN/g, (token) =>
    token === "NaN" ? "null" : token,
  );
}

/** The keys make a header, numbered 0, whose cells grow when a later line brings a new key. */
export async function* jsonRows(
  batches: AsyncIterable<JsonLine[]>,
  file: string,
): AsyncGenerator<Row[]> {
  const header: Row = { number: 0, cells: [] };
  const columnOfKey = new Map<string, number>();
  for await (const lines of batches) {
    const headerWasEmpty = header.cells.length === 0;
    const rows: Row[] = [];
    for (const { row, value } of lines) {
      const cells: Cell[] = [];
      for (const key in value) {
        let column = columnOfKey.get(key);
        if (column === undefined) {
          column = header.cells.push(key.trim()) - 1;
          if (column >= MAX_COLUMNS) throw tooManyColumns({ file, row });
          columnOfKey.set(key, column);
        }
        while (cells.length < column) cells.push("");
        cells[column] = toCell(value[key]);
      }
      if (cells.length > 0) rows.push({ number: row, cells });
    }
    yield headerWasEmpty && rows.length > 0 ? [header, ...rows] : rows;
  }
}

function toCell(value: unknown): Cell {
  if (typeof value === "string") return value.trim();
  if (typeof value === "number") return value;
  return value === null ? "" : JSON.stringify(value);
}
