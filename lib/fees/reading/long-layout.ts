import { InputError } from "@/lib/errors";
import { isTotalLabel } from "@/lib/tables/headings";
import { type Cell, cellText, isShifted, quoted, type Row, rowTooWide } from "@/lib/tables/sheet";
import type { WholeSheet } from "@/lib/tables/whole-sheets";
import { cleanName } from "./firm-name";

import { describeSkipped, type Entry, type Layout, type Mention } from "./layout";
import type { LongHeader } from "./long-header";
import { isBlankScore } from "./parse-score";

/** A row for each rating. */
export function longLayout({ rows, place }: WholeSheet, columns: LongHeader): Layout {
  const header = rows[columns.index] ?? { ...rows[0], cells: numberedHeadings(columns) };
  const headings = header.cells;
  const [raters, rated] = [new Map<Cell, Mention>(), new Map<Cell, Mention>()];
  function mention(seen: Map<Cell, Mention>, { number, cells }: Row, column: number): Mention {
    const known = seen.get(cells[column]);
    if (known) return known;
    const found = { name: cleanName(cells[column]), row: number, column: column + 1 };
    if (found.name === "") {
      const cause = `This score has no name under ${quoted(headings[column])}.`;
      throw new InputError("missing-name", cause, {
        place: { ...place, row: number, column: column + 1 },
      });
    }
    seen.set(cells[column], found);
    return found;
  }
  const totals = new Map<Cell, boolean>();
  const isTotal = (cell: Cell = ""): boolean =>
    totals.get(cell) ?? totals.set(cell, isTotalLabel(cell)).get(cell) === true;

  const entries: Entry[] = [];
  const skippedRows = [];
  for (const row of rows.slice(columns.index + 1)) {
    const { cells, number } = row;
    if (isShifted(row, header)) throw rowTooWide(row, headings.length, place);
    const [raterCell = "", ratedCell = "", cell = ""] = [
      columns.rater,
      columns.rated,
      columns.score,
    ].map((at) => cells[at]);
    const lacksName = raterCell === "" || ratedCell === "";
    const isSum = isTotal(raterCell) || isTotal(ratedCell) || (lacksName && isTotal(cells[0]));
    const repeatsHeader = raterCell === headings[columns.rater] && cell === headings[columns.score];
    if (isSum || repeatsHeader || (lacksName && isBlankScore(cell))) skippedRows.push(number);
    else {
      entries.push({
        rater: mention(raters, row, columns.rater),
        rated: mention(rated, row, columns.rated),
        cell,
        row: number,
        column: columns.score + 1,
      });
    }
  }

  const used = [columns.rater, columns.rated, columns.score];
  const [raterHeading, ratedHeading, scoreHeading] = used.map((at) => quoted(headings[at]));
  const unused = headings
    .map(cellText)
    .filter((heading, at) => heading !== "" && !used.includes(at));
  const description = [
    `Each row is one rating: the rater under ${raterHeading}, the firm rated under ${ratedHeading} and the score under ${scoreHeading}.`,
    ...describeSkipped(
      rows
        .slice(0, Math.max(0, columns.index))
        .map((row) => row.number)
        .concat(skippedRows),
      unused,
    ),
  ];
  return {
    form: "long",
    raters: [...raters.values()],
    rated: [...rated.values()],
    entries,
    description,
    notices: [],
  };
}

function numberedHeadings({ rater, rated, score }: LongHeader): Cell[] {
  return Array.from({ length: Math.max(rater, rated, score) + 1 }, (_, at) => `column ${at + 1}`);
}
