import type { Place } from "@/lib/errors";
import { MAX_FIRMS } from "@/lib/limits";
import { cellText, type Row } from "@/lib/tables/sheet";
import { cleanName } from "./firm-name";
import type { Listing } from "./firm-table";
import { isText } from "./matrix-frame";

const EMAIL_IN_LINE = /[^\s@,;<>()"]{1,64}@[^\s,;<>()"]{1,255}/g;
const WRAPPED_EMAIL = new RegExp(`[<("]?${EMAIL_IN_LINE.source}[>)"]?`, "g");
const LIST_MARK = /^(?:\d{1,3}[.)]|[-•*])\s+/;
const LOOSE_ENDS = /^[\s,;]+|(?:[,;]""|[\s,;:–—-])+$/g;
const LONGEST_LINE = 2000;

/** A firm to a line, as it is typed or pasted. */
export function fromLines(lines: Row[], place: Place): Listing[] {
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
