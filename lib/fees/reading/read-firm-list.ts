import { InputError, type Place } from "@/lib/errors";
import { MATTER_FILE_LIMITS, MAX_COLUMNS, MAX_FIRMS, MAX_TEXT_LENGTH } from "@/lib/limits";
import { openContent } from "@/lib/tables/bytes";
import { HEADER_SEARCH_ROWS, headingWords, isTotalLabel } from "@/lib/tables/headings";
import { openSheets, sheetsOf } from "@/lib/tables/open-sheets";
import { cellText, emptyFile, isShifted, quoted, type Row, rowTooWide } from "@/lib/tables/sheet";
import type { TableSource } from "@/lib/tables/source";
import { decodeText } from "@/lib/tables/text";
import { readWholeSheets, type WholeSheet } from "@/lib/tables/whole-sheets";
import { nameKey } from "../names";
import { checkNameLength, cleanName } from "./firm-name";
import { headingRole } from "./headings";
import { isText } from "./matrix-frame";
import { tooMany } from "./refusals";

export interface ListedFirm {
  name: string;
  email?: string;
}

interface Listing {
  name: string;
  email: string;
  place: Place;
}

const EMAIL = /^[^\s@,;<>"]+@[^\s@,;<>"]+\.[^\s@,;<>".]+$/;
const EMAIL_HEADING = /\be ?mail\b/;
const EMAIL_IN_LINE = /[^\s@,;<>()"]{1,64}@[^\s,;<>()"]{1,255}/g;
const WRAPPED_EMAIL = new RegExp(`[<("]?${EMAIL_IN_LINE.source}[>)"]?`, "g");
const LIST_MARK = /^(?:\d{1,3}[.)]|[-•*])\s+/;
const LOOSE_ENDS = /^[\s,;]+|(?:[,;]""|[\s,;:–—-])+$/g;
const LONGEST_LINE = 2000;

/**
 * One firm to a line or row, with or without its e-mail address. A comma ends a name only in a
 * table that has a header, since names hold commas: "Smith, Jones & Co., LLP".
 */
export async function readFirmList(source: TableSource): Promise<ListedFirm[]> {
  const listings = await readListings(source);
  if (listings.length === 0) throw emptyFile(source.name);
  const rowOfName = new Map<string, number | undefined>();
  return listings.map(({ name, email, place }, index) => {
    const refusal = (code: string, cause: string): InputError =>
      new InputError(code, cause, { place });
    if (index === MAX_FIRMS) throw tooMany("firms", place);
    if (name === "") throw refusal("missing-name", "This row has no firm's name.");
    checkNameLength(name, place);
    if (rowOfName.has(nameKey(name))) {
      throw refusal(
        "repeated-name",
        `${quoted(name)} is repeated: it is also in row ${rowOfName.get(nameKey(name))}.`,
      );
    }
    rowOfName.set(nameKey(name), place.row);
    if (email === "") return { name };
    if (email.length > MAX_TEXT_LENGTH.email || !EMAIL.test(email)) {
      throw refusal("bad-email", `${quoted(email)} is not one e-mail address.`);
    }
    return { name, email: email.toLowerCase() };
  });
}

async function readListings(source: TableSource): Promise<Listing[]> {
  const content = await openContent(source, MATTER_FILE_LIMITS);
  if (content.isZip) {
    const sheets = await readWholeSheets(await sheetsOf(content, source.name, MATTER_FILE_LIMITS));
    const { rows, place } = sheets.find((sheet) => findHeader(sheet.rows) >= 0) ?? sheets[0];
    const asLine = ({ number, cells }: Row): Row => ({ number, cells: [cells.join("\t")] });
    return findHeader(rows) >= 0 ? fromTable({ rows, place }) : fromLines(rows.map(asLine), place);
  }

  let text = "";
  for await (const piece of decodeText(content.bytes, source.name)) text += piece;
  const lines = text
    .split("\n", 100 * MAX_FIRMS)
    .map((line, index) => ({ number: index + 1, cells: [line.trim()] }))
    .filter(({ cells }) => /[^,;\s"]/.test(cells[0]));
  const split = lines.slice(0, HEADER_SEARCH_ROWS).map(({ number, cells }) => ({
    number,
    cells: cells[0].split(/[,;\t|]/, MAX_COLUMNS),
  }));
  const headerIndex = findHeader(split);
  const headings = split[headerIndex]?.cells.filter((cell) => cell.trim() !== "") ?? [];
  const hasOtherColumns =
    headings.filter((cell) => !EMAIL_HEADING.test(headingWords(cell))).length > 1;
  if (!hasOtherColumns && !text.trimStart().startsWith("{")) {
    return fromLines(lines.slice(headerIndex + 1), { file: source.name });
  }
  const [sheet] = await readWholeSheets(await openSheets(source, MATTER_FILE_LIMITS));
  return fromTable(sheet);
}

function nameColumn({ cells }: Row): number {
  const firm = cells.findIndex(
    (cell) => headingRole(cell) === "firm" && /firm/i.test(cellText(cell)),
  );
  return firm >= 0
    ? firm
    : cells.findIndex((cell) => headingRole(cell) === "firm" || headingWords(cell) === "rater");
}

/** A space after the comma marks a name, as in "Smith, Jones, Law Firm", unless all are headings. */
function findHeader(rows: Row[]): number {
  return rows.slice(0, HEADER_SEARCH_ROWS).findIndex((row) => {
    const heading = row.cells[nameColumn(row)];
    if (heading === undefined) return false;
    return !cellText(heading).startsWith(" ") || headingRole(row.cells[0]) !== undefined;
  });
}

function fromTable({ rows, place }: Omit<WholeSheet, "format">): Listing[] {
  const headerIndex = findHeader(rows);
  if (headerIndex < 0)
    throw new InputError("missing-column", 'No column is headed "Firm".', { place });
  const header = rows[headerIndex];
  const column = nameColumn(header);
  const emailColumn = header.cells.findIndex((cell) => EMAIL_HEADING.test(headingWords(cell)));
  const body = rows.slice(headerIndex + 1).filter(({ cells }) => !isTotalLabel(cells[column]));
  return body.map((row) => {
    if (isShifted(row, header)) throw rowTooWide(row, header.cells.length, place);
    return {
      name: cleanName(row.cells[column]),
      email: cellText(row.cells[emailColumn]),
      place: { ...place, row: row.number, column: column + 1 },
    };
  });
}

function fromLines(lines: Row[], place: Place): Listing[] {
  const only = lines.length === 1 ? cellText(lines[0].cells[0]) : "";
  if (only.includes("\t") && !only.includes("@")) {
    // One row copied from a spreadsheet: the firms stand side by side.
    return only.split(/\t+/).map((name, index) => ({
      name: cleanName(name),
      email: "",
      place: { ...place, row: lines[0].number, column: index + 1 },
    }));
  }
  return lines.slice(0, MAX_FIRMS + 1).map(({ number, cells }) => {
    const line = cellText(cells[0]).slice(0, LONGEST_LINE);
    const email = line.match(EMAIL_IN_LINE)?.join(", ") ?? "";
    const fields = line.replace(WRAPPED_EMAIL, "").replace(LIST_MARK, "").split("\t");
    const field = (fields.find((text) => isText(text.trim())) ?? fields[0]).replace(LOOSE_ENDS, "");
    const name = /^".*"$/.test(field) ? field.slice(1, -1).replaceAll('""', '"') : field;
    return { name: cleanName(name), email, place: { ...place, row: number, column: 1 } };
  });
}
