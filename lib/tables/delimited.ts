import Papa from "papaparse";
import { InputError } from "@/lib/errors";
import { type FileLimits, MAX_COLUMNS } from "@/lib/limits";
import { type Row, rowTooLong, tooManyColumns } from "./sheet";

const BAD_QUOTES =
  'A quotation mark opens a cell and does not close it. Inside a quoted cell, write each " twice.';

export async function* delimitedRows(
  texts: AsyncIterable<string>,
  delimiter: string,
  file: string,
  limits: FileLimits,
): AsyncGenerator<Row[]> {
  // Papa's fast mode splits strings, which is slower than its ordinary scan.
  const parser = new Papa.Parser({ delimiter, newline: "\n", fastMode: false });
  let pending = "";
  let rowCount = 0;

  function takeRows(moreToCome: boolean): Row[] {
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(pending, 0, moreToCome);
    const faultyRow = errors[0]?.row ?? Infinity;
    if (faultyRow < data.length) {
      const place = { file, row: rowCount + faultyRow + 1 };
      throw new InputError("bad-quotes", BAD_QUOTES, { place });
    }
    const hasLateQuotes = pending.includes(`${delimiter} "`);
    const rows: Row[] = [];
    for (const parsed of data) {
      rowCount++;
      const cells = hasLateQuotes ? rejoinLateQuotes(parsed, delimiter) : parsed;
      const written = cells.length;
      if (!trimCells(cells)) continue;
      if (cells.length > MAX_COLUMNS) throw tooManyColumns({ file, row: rowCount });
      rows.push({ number: rowCount, cells, written });
    }
    pending = pending.slice(meta.cursor);
    return rows;
  }

  // An unfinished row is parsed again only when it has doubled, so a long one costs linear time.
  let nextAttempt = 0;
  for await (const text of texts) {
    pending += text;
    if (pending.length < nextAttempt) continue;
    yield takeRows(true);
    if (pending.length > limits.rowBytes) throw rowTooLong(limits, { file, row: rowCount + 1 });
    nextAttempt = Math.min(2 * pending.length, limits.rowBytes);
  }
  pending += "\n";
  yield takeRows(false);
}

/** Trims in place, drops the empty cells at the end, and says whether any are left. */
function trimCells(cells: string[]): boolean {
  let length = 0;
  for (let index = 0; index < cells.length; index++) {
    cells[index] = cells[index].trim();
    if (cells[index] !== "") length = index + 1;
  }
  if (length < cells.length) cells.length = length;
  return length > 0;
}

/** In `a, "b, c"` the space hides the quote from the parser, which then splits the cell. */
function rejoinLateQuotes(pieces: string[], delimiter: string): string[] {
  const cells = [];
  for (let start = 0; start < pieces.length; start++) {
    let end = start;
    if (pieces[start].startsWith(' "')) {
      const closes = (index: number): boolean =>
        pieces[index]
          .slice(index === start ? 2 : 0)
          .trimEnd()
          .endsWith('"');
      while (end < pieces.length && !closes(end)) end++;
      if (end === pieces.length) return pieces;
      const cell = pieces
        .slice(start, end + 1)
        .join(delimiter)
        .trim();
      cells.push(cell.slice(1, -1).replaceAll('""', '"'));
    } else cells.push(pieces[start]);
    start = end;
  }
  return cells;
}
