import { InputError } from "@/lib/errors";
import { type Column, optional, orBlank, textColumn } from "@/lib/tables/columns";
import { dateReadings } from "@/lib/tables/dates";
import { numberReadings } from "@/lib/tables/numbers";
import { openRecords } from "@/lib/tables/read-records";
import { quoted } from "@/lib/tables/sheet";
import type { DataFile } from "../../analysis";

export interface Columns {
  region: string;
  year: string;
  text?: string;
  judge?: string;
  category?: string;
}

export interface OpinionRow {
  id: string;
  title: string | undefined;
  caseKey: string | undefined;
  judge: string | undefined;
  category: string | undefined;
  region: string;
  year: number;
  text: string;
}

/** Day and month need no order, since either gives the same year. */
function yearColumn(name: string): Column<number> {
  return {
    names: [name],
    reader: (context) => (cell) => {
      const { point, comma } = numberReadings(cell);
      const dates = Object.values(dateReadings(cell)).map((date) => Number(date?.slice(0, 4)));
      const ofMonth = Number(/^(\d{4})-\d\d$/.exec(String(cell))?.[1]);
      const year = [point, comma, ...dates, ofMonth].find(
        (each) => Number.isInteger(each) && each >= 1000 && each <= 2999,
      );
      if (year) return year;
      const cause = `This cell under ${quoted(context.heading)} holds ${quoted(cell)}, where a year such as 1998 or a date such as 1998-01-31 is needed.`;
      throw new InputError("bad-cell", cause, { place: context.place() });
    },
  };
}

/** A list in JSON Lines arrives as its JSON, and stands for its first item. */
function firstListed(cell: string): string | undefined {
  return cell === "[]" ? undefined : (/^\["([^"]+)"/.exec(cell)?.[1] ?? cell);
}

/** A row with no text, region or year gives undefined. */
export async function* opinionRows(
  file: DataFile,
  columns: Columns,
): AsyncGenerator<OpinionRow | undefined> {
  const named = (name: string | undefined, ...usual: string[]): Column<string | undefined> =>
    name ? orBlank(textColumn(name)) : optional(textColumn(...usual));
  const fields = {
    id: optional(textColumn("id")),
    title: optional(textColumn("case", "caseName", "title")),
    caseId: optional(textColumn("caseId")),
    judge: named(columns.judge, "judge", "author"),
    category: named(columns.category),
    region: named(columns.region),
    year: orBlank(yearColumn(columns.year)),
    text: named(columns.text ?? "text"),
  };
  const { batches } = await openRecords(file, fields, file.reading);
  for await (const batch of batches) {
    for (const { row, values } of batch) {
      const { id = String(row), title, caseId, judge, category, region, year, text } = values;
      yield text && region && year
        ? {
            id,
            title,
            caseKey: caseId ?? title,
            judge,
            category: category && firstListed(category),
            region,
            year,
            text,
          }
        : undefined;
    }
  }
}

export async function* rowsToPlace(
  file: DataFile,
  textName = "text",
): AsyncGenerator<{ id: string; text: string }> {
  const fields = { id: optional(textColumn("id")), text: orBlank(textColumn(textName, "text")) };
  const { batches } = await openRecords(file, fields, file.reading);
  for await (const batch of batches) {
    for (const { row, values } of batch)
      yield { id: values.id ?? String(row), text: values.text ?? "" };
  }
}
