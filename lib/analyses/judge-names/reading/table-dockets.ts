import { dateColumn, optional, orBlank, textColumn } from "@/lib/tables/columns";
import { headingKey } from "@/lib/tables/headings";
import { openRecords } from "@/lib/tables/read-records";
import type { DataFile } from "../../analysis";
import { findCourt } from "../courts";
import { baseName, type Docket, emptyDocket } from "./docket";

const TEXT_HEADINGS = ["text", "docket text", "entry text", "description", "original text"];
const FIELDS = {
  text: orBlank(textColumn(...TEXT_HEADINGS)),
  id: optional(
    textColumn(
      "docket id",
      "case id",
      "ucid",
      "docket number",
      "case number",
      "docket",
      "case",
      "id",
    ),
  ),
  court: optional(textColumn("court", "court id")),
  date: optional(dateColumn("date", "entry date", "date filed", "filed")),
  caseName: optional(textColumn("case name")),
  assignedTo: optional(textColumn("assigned to", "assigned judge")),
  referredTo: optional(textColumn("referred to", "referred judge")),
};
const ENTRIES_IN_A_PART = 5000;

/** Three or more headings with nothing but commas or semicolons between, as no sentence has. */
const BARE_HEADER = /^"?\p{L}[^,;\n]{0,60}(?:[,;][^\s,;][^,;\n]{0,60}){2,}\n/u;

/** Near the top is a heading for the text, or a row of other headings, in which case the text is missed. */
export function looksLikeTable(sample: string): boolean {
  const countOf = (cells: string[], headings: string[]): number =>
    headings.filter((heading) => cells.includes(headingKey(heading))).length;
  const others = Object.values(FIELDS).flatMap(({ names }) => names);
  if (BARE_HEADER.test(sample)) return true;
  return sample.split("\n", 10).some((line) => {
    const cells = line.split(/[,;\t|]/, 2000).map(headingKey);
    return countOf(cells, TEXT_HEADINGS) > 0 || countOf(cells, others) > 1;
  });
}

/** A row for each entry. A docket's rows need not be together. */
export async function* tableDockets(file: DataFile): AsyncGenerator<Docket> {
  const { batches } = await openRecords(file, FIELDS, file.reading);
  let docket: Docket | undefined;
  let courtText = "";
  for await (const batch of batches) {
    for (const { values } of batch) {
      const id = (values.id ?? baseName(file.name)).normalize();
      const { court = "", date = "", text = "" } = values;
      if (docket?.id !== id || court !== courtText || docket.entries.length >= ENTRIES_IN_A_PART) {
        if (docket) yield docket;
        docket = { ...emptyDocket(id), court: findCourt(court) ?? court, isPart: true };
        courtText = court;
      }
      docket.caseName ||= values.caseName ?? "";
      docket.assignedTo ||= values.assignedTo ?? "";
      docket.referredTo ||= values.referredTo ?? "";
      docket.entries.push({ date, text });
    }
  }
  if (docket) yield docket;
}
