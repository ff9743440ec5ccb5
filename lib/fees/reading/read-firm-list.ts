import { InputError } from "@/lib/errors";
import { MATTER_FILE_LIMITS, MAX_COLUMNS, MAX_FIRMS, MAX_TEXT_LENGTH } from "@/lib/limits";
import { openContent } from "@/lib/tables/bytes";
import { HEADER_SEARCH_ROWS } from "@/lib/tables/headings";
import { openSheets, sheetsOf } from "@/lib/tables/open-sheets";
import { cellText, emptyFile, quoted, type Row } from "@/lib/tables/sheet";
import type { TableSource } from "@/lib/tables/source";
import { decodeText } from "@/lib/tables/text";
import { readWholeSheets } from "@/lib/tables/whole-sheets";
import { nameKey } from "../names";
import { fromLines } from "./firm-lines";
import { checkNameLength } from "./firm-name";
import { findHeader, fromTable, isEmailHeading, type Listing, withoutNotes } from "./firm-table";
import { tooMany } from "./refusals";

export interface ListedFirm {
  name: string;
  email?: string;
}

const EMAIL = /^[^\s@,;<>"]+@[^\s@,;<>"]+\.[^\s@,;<>".]+$/;
const TWO_CELLS = /^(?!\d+[.)]\s)(?:"[^"]*"|[^,"]*),(?:"[^"@]*@[^"]*"|[^,@]*@[^,]*)?,*$/;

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
    return findHeader(rows) >= 0
      ? fromTable({ rows, place })
      : fromLines(withoutNotes(rows).map(asLine), place);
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
  const hasOtherColumns = headings.filter((cell) => !isEmailHeading(cell)).length > 1;
  const body = withoutNotes(lines.slice(headerIndex + 1));
  // Under "Firm,E-mail", one comma to a line outside quotation marks leaves no doubt where a name ends.
  const isPlainTable =
    headings.length > 1 && body.every(({ cells }) => TWO_CELLS.test(cellText(cells[0])));
  if (!hasOtherColumns && !isPlainTable && !text.trimStart().startsWith("{")) {
    return fromLines(body, { file: source.name });
  }
  const [sheet] = await readWholeSheets(await openSheets(source, MATTER_FILE_LIMITS));
  return fromTable(sheet);
}
