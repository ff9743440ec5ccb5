import { InputError, type Place } from "@/lib/errors";
import { isLabelledNote, isNotesHeading, withoutFoot } from "@/lib/tables/foot";
import { HEADER_SEARCH_ROWS, headingWords, isTotalLabel } from "@/lib/tables/headings";
import { type Cell, cellText, isShifted, type Row, rowTooWide } from "@/lib/tables/sheet";
import type { WholeSheet } from "@/lib/tables/whole-sheets";
import { cleanName } from "./firm-name";
import { headingRole } from "./headings";

export interface Listing {
  name: string;
  email: string;
  place: Place;
}

export function fromTable({ rows, place }: Omit<WholeSheet, "format">): Listing[] {
  const headerIndex = findHeader(rows);
  const header = rows[headerIndex];
  const column = header ? nameColumn(header) : -1;
  if (column < 0) throw new InputError("missing-column", 'No column is headed "Firm".', { place });
  const emailColumn = header.cells.findIndex(isEmailHeading);
  const body = withoutNotes(rows.slice(headerIndex + 1)).filter(
    ({ cells }) => !isTotalLabel(cells[column]),
  );
  return body.map((row) => {
    if (isShifted(row, header)) throw rowTooWide(row, header.cells.length, place);
    return {
      name: cleanName(row.cells[column]),
      email: addressIn(cellText(row.cells[emailColumn])),
      place: { ...place, row: row.number, column: column + 1 },
    };
  });
}

/** A space after the comma marks a name, as in "Smith, Jones, Law Firm", unless all are headings. */
export function findHeader(rows: Row[]): number {
  return rows.slice(0, HEADER_SEARCH_ROWS).findIndex((row) => {
    const heading = row.cells[nameColumn(row)];
    if (heading === undefined) return row.cells.length > 1 && row.cells.some(isEmailHeading);
    return !cellText(heading).startsWith(" ") || headingRole(row.cells[0]) !== undefined;
  });
}

function nameColumn({ cells }: Row): number {
  const firm = cells.findIndex(
    (cell) => headingRole(cell) === "firm" && /firm/i.test(cellText(cell)),
  );
  if (firm >= 0) return firm;
  const name = cells.findIndex(
    (cell) => headingRole(cell) === "firm" || headingWords(cell) === "rater",
  );
  // Under any heading, the one column beside the addresses holds the names.
  return name < 0 && cells.length === 2 && cells.some(isEmailHeading)
    ? cells.findIndex((cell) => !isEmailHeading(cell))
    : name;
}

export function isEmailHeading(cell: Cell): boolean {
  return /\be ?mail\b/.test(headingWords(cell)) && !cellText(cell).includes("@");
}

/** In a list every firm stands alone in its row, so only a heading makes notes of the rows below it. */
export function withoutNotes(rows: Row[]): Row[] {
  return withoutFoot(rows, undefined, isNotesHeading).filter((row) => !isLabelledNote(row));
}

/** As a mail program copies it: "Pat Doe <fees@example.com>", or "mailto:fees@example.com". */
function addressIn(cell: string): string {
  return /^[^<>@]*<([^<>]+)>$/.exec(cell)?.[1] ?? cell.replace(/^mailto:/i, "");
}
