import { InputError } from "@/lib/errors";
import { MATTER_FILE_LIMITS, MAX_TEXT_LENGTH } from "@/lib/limits";
import { orBlank, parseYesNo, textColumn } from "@/lib/tables/columns";
import { headingKey } from "@/lib/tables/headings";
import { openTable } from "@/lib/tables/open-table";
import type { TableAnswers } from "@/lib/tables/questions";
import { readRecords } from "@/lib/tables/read-records";
import { cellText, isFilled, quoted } from "@/lib/tables/sheet";
import type { TableSource } from "@/lib/tables/source";
import { firmMatcher } from "../lodestar/match-firm";
import { compareNames, nameKey, tidyName } from "../names";

const FIRM = orBlank(textColumn("firm", "law firm", "firm name", "counsel", "name"));
export const MOST_GROUPS = 6;
const MOST_COLUMNS = 30;

/** One way of sorting the firms, such as by region. A firm may be in no group. */
export interface Attribute {
  name: string;
  groups: { name: string; firms: string[] }[];
}

/**
 * Reads a column of firms, and beside it a column for each attribute. A column with one value, or with
 * more than a few, sorts the firms into no groups that could be compared, and comes back with none.
 */
export async function readAttributes(
  source: TableSource,
  firms: string[],
  answers: TableAnswers = {},
): Promise<Attribute[]> {
  const options = { ...answers, limits: MATTER_FILE_LIMITS };
  const table = await openTable(source, [FIRM.names], options);
  await table.close();
  const place = { ...table.place, row: table.header.number };
  const all = table.header.cells.filter(isFilled).map(cellText);
  const firmKey = FIRM.names
    .map(headingKey)
    .find((key) => all.some((heading) => headingKey(heading) === key));
  const headings = all.filter((heading) => headingKey(heading) !== firmKey);
  if (headings.length > MOST_COLUMNS) {
    throw new InputError("too-many-columns", `There can be at most ${MOST_COLUMNS} attributes.`, {
      place,
    });
  }

  const columns = headings.map((heading) => orBlank(textColumn(heading)));
  const { records, placeOf } = await readRecords(source, { firm: FIRM, groups: columns }, options);
  const matchFirm = firmMatcher(firms);
  const rows = new Map<string, (string | undefined)[]>();
  for (const { row, values } of records) {
    const firm = matchFirm(values.firm, () => placeOf(row, FIRM));
    if (firm === null) continue;
    if (rows.has(firm)) {
      throw new InputError("repeated-firm", `${quoted(firm)} is listed twice.`, {
        place: placeOf(row, FIRM),
      });
    }
    rows.set(firm, values.groups);
  }

  const attributes = headings.map((heading, column) => ({
    name: label(heading),
    groups: groupsIn(rows, column),
  }));
  if (attributes.some(({ groups }) => groups.length > 0)) return attributes;
  const cause = `No column sorts the firms into 2 to ${MOST_GROUPS} groups. Beside "Firm", give a column such as "Region", with each firm's group.`;
  throw new InputError("no-groups", cause, { place });
}

function groupsIn(rows: Map<string, (string | undefined)[]>, column: number): Attribute["groups"] {
  const cells = [...rows]
    .flatMap(([firm, values]) =>
      values[column] === undefined ? [] : [{ firm, text: values[column] }],
    )
    .sort((first, second) => compareNames(first.firm, second.firm));
  // "Y", "yes" and TRUE are one group.
  const isYesNo = cells.every(({ text }) => parseYesNo(text) !== undefined);
  const groups = new Map<string, Attribute["groups"][number]>();
  for (const { firm, text } of cells) {
    const name = isYesNo ? (parseYesNo(text) ? "Yes" : "No") : label(text);
    const key = nameKey(name).replace(/\.0*$/, "");
    if (!groups.has(key)) groups.set(key, { name, firms: [] });
    groups.get(key)!.firms.push(firm);
  }
  if (groups.size < 2 || groups.size > MOST_GROUPS) return [];
  return [...groups.values()].sort((first, second) => compareNames(first.name, second.name));
}

function label(text: string): string {
  return [...tidyName(text)].slice(0, MAX_TEXT_LENGTH.name).join("");
}
