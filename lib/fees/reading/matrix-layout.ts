import { InputError } from "@/lib/errors";
import { MAX_FIRMS, MAX_NEUTRALS } from "@/lib/limits";
import { withoutFoot } from "@/lib/tables/foot";
import { isTotalLabel } from "@/lib/tables/headings";
import { isNumber } from "@/lib/tables/numbers";
import { quoted, type Row, rowTooWide } from "@/lib/tables/sheet";
import type { WholeSheet } from "@/lib/tables/whole-sheets";
import { nameKey } from "../names";
import type { Notice } from "../ratings";
import { cellKey, cleanName, listQuoted } from "./firm-name";
import { headingRole } from "./headings";
import { describeSkipped, type Entry, type Layout, type Mention } from "./layout";
import { type MatrixColumns, sortColumns } from "./matrix-columns";
import type { MatrixFrame } from "./matrix-frame";
import { isStatistic, totalsItsColumns, totalsItsRows } from "./matrix-totals";
import type { ReadingAnswers, Roster } from "./options";
import { isBlankScore } from "./parse-score";
import { repeatChoices, tooMany } from "./refusals";

/** Names down the side and across the top, as a spreadsheet or a form's export has them. */
export function matrixLayout(
  { rows, place }: WholeSheet,
  { headerIndex, nameColumn }: MatrixFrame,
  roster: Roster,
  answers: ReadingAnswers,
): Layout {
  const below = rows.slice(headerIndex + 1);
  if (below.length > 2 * (MAX_FIRMS + MAX_NEUTRALS)) throw tooMany("raters", place);
  const rosterNames = [...roster.firms, ...roster.neutrals];
  const rosterKeys = new Set(rosterNames.map(nameKey));
  const nameOf = (row: Row): string => cleanName(row.cells[nameColumn]);
  const isSum = (row: Row): boolean =>
    isTotalLabel(nameOf(row) || row.cells[0]) && !rosterKeys.has(nameKey(nameOf(row)));
  const body = withoutFoot(below, rows[headerIndex]).filter((row) => !isSum(row));
  const rowNames = body.map(nameOf).filter(Boolean);
  const header = withCorner(rows[headerIndex], nameColumn, rowNames);
  const width = header.cells.length;
  const knownWidth = width + Number(totalsItsRows(body, width, nameColumn));
  const wideRow = body.find(({ cells }) => cells.slice(knownWidth).some(isNumber));
  if (wideRow) throw rowTooWide(wideRow, width, place);

  const columns = sortColumns(header, body, nameColumn, [...rowNames, ...rosterNames], place);
  if (columns.firms.length > MAX_FIRMS + MAX_NEUTRALS) throw tooMany("firms", place);
  const firmKeys = new Set(columns.firms.map(({ name }) => nameKey(name)));
  const across = new Map<string, Mention>();
  for (const firm of columns.firms) {
    const earlier = across.get(nameKey(firm.name));
    if (earlier) throw repeatedName(firm, `column ${earlier.column}`);
    across.set(nameKey(firm.name), firm);
  }

  const down = new Map<string, { mention: Mention; row: Row }>();
  const idleNames: string[] = [];
  for (const row of body) {
    const mention = { name: nameOf(row), row: row.number, column: nameColumn + 1 };
    const key = nameKey(mention.name);
    const isEmpty = columns.firms.every(({ column }) => isBlankScore(row.cells[column - 1]));
    const isKnown = firmKeys.has(key) || rosterKeys.has(key);
    if (!isKnown && (isEmpty || isStatistic(mention.name))) {
      if (key !== "") (isEmpty ? idleNames : columns.statistics).push(mention.name);
      continue;
    }
    if (key === "") {
      const ballots = [...down.values()].map(({ row }) => row);
      if (totalsItsColumns(row, ballots, columns.firms)) continue;
      const where = { ...place, row: row.number, column: nameColumn + 1 };
      throw new InputError("missing-name", "This row has scores and no name.", { place: where });
    }
    const earlier = down.get(key);
    if (earlier && !answers.repeats)
      throw repeatedName(mention, `row ${earlier.row.number}`, columns.isForm);
    if (!earlier || answers.repeats === "last") down.set(key, { mention, row });
  }

  function repeatedName(
    { name, row, column }: Mention,
    earlier: string,
    canChoose = false,
  ): InputError {
    return new InputError(
      "repeated-name",
      `${quoted(name)} is repeated: it is also in ${earlier}.`,
      {
        place: { ...place, row, column },
        choices: canChoose ? repeatChoices("ballot", answers) : undefined,
      },
    );
  }

  const isTurned = answers.ratersIn === "columns";
  const entries: Entry[] = [];
  for (const { mention, row } of down.values()) {
    for (const firm of columns.firms) {
      const [rater, rated] = isTurned ? [firm, mention] : [mention, firm];
      const cell = row.cells[firm.column - 1] ?? "";
      entries.push({ rater, rated, cell, row: row.number, column: firm.column });
    }
  }
  const sides = [[...down.values()].map(({ mention }) => mention), columns.firms];
  const [raters, rated] = isTurned ? sides.reverse() : sides;
  const usedRows = new Set([header.number, ...[...down.values()].map(({ row }) => row.number)]);
  return {
    form: "matrix",
    raters,
    rated,
    entries,
    rowsAreLabelledRated: headingRole(header.cells[nameColumn]) === "rated",
    description: [
      describeShape(isTurned, columns.isForm),
      ...describeSkipped(
        rows.map(({ number }) => number).filter((number) => !usedRows.has(number)),
        columns.skipped,
      ),
    ],
    notices: noticesOfLeftOut(idleNames, columns),
  };
}

/** R writes no cell above the row names, which shifts every heading one column to the left. */
function withCorner(header: Row, nameColumn: number, rowNames: string[]): Row {
  const corner = cellKey(header.cells[0]);
  const lacksCorner =
    nameColumn === 0 && !headingRole(corner) && rowNames.some((name) => nameKey(name) === corner);
  return lacksCorner ? { ...header, cells: ["", ...header.cells] } : header;
}

function describeShape(isTurned: boolean, isForm: boolean): string {
  if (isTurned) return "Each column is one rater's ballot, and each row is a firm rated.";
  return isForm
    ? "Each row is one rater's answers to a form. The firms' names were taken from its questions."
    : "Each row is one rater's ballot, and each column is a firm rated.";
}

function noticesOfLeftOut(idleNames: string[], { doubtful, statistics }: MatrixColumns): Notice[] {
  const notices = [];
  if (idleNames.length > 0) {
    const message = `Left out, for having no scores and no column: ${listQuoted(idleNames)}.`;
    notices.push({ code: "rows-left-out", message });
  }
  if (statistics.length > 0) {
    const message = `Left out, as figures worked out from the scores: ${listQuoted(statistics)}.`;
    notices.push({ code: "statistics-left-out", message });
  }
  if (doubtful.length > 0) {
    const message = `These questions have numbers for answers but name no firm, and were left out: ${listQuoted(doubtful)}.`;
    notices.push({ code: "columns-left-out", message });
  }
  return notices;
}
