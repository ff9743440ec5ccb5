// A table's foot is the totals and notes that close it. Anything that more data follows is not one.
import { isTotalLabel } from "./headings";
import { type Cell, isFilled, type Row } from "./sheet";

const MOST_FOOT_ROWS = 100;
const LONGEST_NOTE = 2000;
const NOTE_LABEL =
  /^(?:(?:foot)?notes?|sources?|key|legend|remarks|comments|n\.?b\.?|date) ?:|^(?:prepared|compiled|printed|generated|exported|(?:last )?updated)(?: (?:by|on|at)\b:?|:)|^```$/i;
const NOTES_HEADING = /^(?:(?:foot)?notes|sources):?$/i;
const FOOTNOTE = /^[*†‡]+ ?\p{L}/u;
const TOTAL = /^(?:grand )?(?:total|sum)/i;

/** Whether a row begins the foot, given whether an empty row stands above it. */
type FootTest = (row: Row, followsGap: boolean) => boolean;

function firstCell({ cells }: Row): Cell {
  return cells.find(isFilled) ?? "";
}

function loneText(row: Row): string {
  const first = firstCell(row);
  const isAlone = row.cells.indexOf(first) === row.cells.findLastIndex(isFilled);
  return isAlone && typeof first === "string" && first.length <= LONGEST_NOTE ? first : "";
}

export function isNotesHeading(row: Row): boolean {
  return NOTES_HEADING.test(loneText(row));
}

/**
 * "Source: the docket" or "Notes" alone in a row, or a bare "Prepared by" beside other cells.
 * A row of data may begin with a text that only starts that way.
 */
export function isLabelledNote(row: Row): boolean {
  const text = loneText(row);
  if (text) return NOTE_LABEL.test(text) || isNotesHeading(row);
  const first = String(firstCell(row));
  return NOTE_LABEL.exec(first)?.[0] === first;
}

function beginsFoot(row: Row, followsGap: boolean): boolean {
  const first = firstCell(row);
  if (isTotalLabel(first)) return followsGap || TOTAL.test(String(first));
  const text = loneText(row);
  return isLabelledNote(row) || FOOTNOTE.test(text) || (followsGap && text.includes(" "));
}

/** How many of the rows come before the foot. `above` is the number of the row before the first. */
function bodyLength(rows: Row[], above: number, begins: FootTest): number {
  let length = rows.length;
  for (let at = rows.length - 1; at >= Math.max(0, rows.length - MOST_FOOT_ROWS); at--) {
    const row = rows[at];
    if (!loneText(row) && !isLabelledNote(row) && !isTotalLabel(firstCell(row))) break;
    if (begins(row, row.number > (rows[at - 1]?.number ?? above) + 1)) length = at;
  }
  return length;
}

/** Of the rows below a header, those above the foot. */
export function withoutFoot(
  rows: Row[],
  header: Row | undefined,
  begins: FootTest = beginsFoot,
): Row[] {
  return rows.slice(0, bodyLength(rows, header?.number ?? 0, begins));
}

/**
 * The same for a stream, from its first row. What may be a foot waits to see whether data follows.
 * Where `oneCellSuffices` for a record, a lone text is a note only if it is labelled as one.
 */
export async function* bodyBatches(
  batches: AsyncIterable<Row[]>,
  header: Row,
  oneCellSuffices: boolean,
): AsyncGenerator<Row[]> {
  // In a table of one column, and in JSON Lines, a lone text is a row like any other.
  const hasNotes = header.number > 0 && header.cells.filter(isFilled).length > 1;
  const begins: FootTest = (row, followsGap) => {
    if (hasNotes && (!oneCellSuffices || isLabelledNote(row))) return beginsFoot(row, followsGap);
    return (
      (hasNotes || row === rows.at(-1)) && isTotalLabel(firstCell(row)) && beginsFoot(row, false)
    );
  };
  let rows: Row[] = [];
  let above = header.number;
  for await (const batch of batches) {
    rows = rows.concat(batch.filter(({ number }) => number > header.number));
    const body = rows.splice(0, bodyLength(rows, above, begins));
    above = body.at(-1)?.number ?? above;
    yield body;
  }
}

/** A total that has no label is known by its figure. Rounded parts may miss it a little. */
export function isSumOf(total: number, parts: number[]): boolean {
  const sum = parts.reduce((running, part) => running + part, 0);
  return parts.length > 1 && Math.abs(total - sum) <= 0.001 * sum;
}
