import { InputError } from "@/lib/errors";
import { HEADER_SEARCH_ROWS, isTotalLabel } from "@/lib/tables/headings";
import { type Cell, cellText, quoted, type Row, rowTooWide } from "@/lib/tables/sheet";
import type { WholeSheet } from "@/lib/tables/whole-sheets";
import { cleanName } from "./firm-name";
import { type HeadingRole, headingRole } from "./headings";
import { describeSkipped, type Entry, type Layout, type Mention } from "./layout";
import { isBlankScore } from "./parse-score";

export interface LongHeader {
  /** Its index among the sheet's rows. */
  index: number;
  rater: number;
  rated: number;
  score: number;
  /** A column with as good a claim as one of those three. */
  rival?: number;
}

/** These win over other names for the same thing, as in a file with "score" and "share". */
const PLAIN_HEADINGS = ["rater", "rated", "score"];

export function findLongHeader(rows: Row[]): LongHeader | undefined {
  for (const [index, { cells }] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const roles = cells.map(headingRole);
    const having = (role: HeadingRole): number[] =>
      [...roles.keys()].filter((at) => roles[at] === role);
    // A plain "Firm" is whichever of the two has no heading of its own.
    const [raters, rated] = [having("rater"), having("rated")];
    const named =
      raters.length === 0
        ? [having("firm"), rated]
        : [raters, rated.length > 0 ? rated : having("firm")];
    const claims = [...named, having("score")].map((columns, role) => {
      const exact = columns.filter(
        (at) => cellText(cells[at]).toLowerCase() === PLAIN_HEADINGS[role],
      );
      return exact.length > 0 ? exact : columns;
    });
    if (claims.some((columns) => columns.length === 0)) continue;
    const rival = claims.find((columns) => columns.length > 1)?.[1];
    return { index, rater: claims[0][0], rated: claims[1][0], score: claims[2][0], rival };
  }
  return undefined;
}

/** A row for each rating. */
export function longLayout({ rows, place }: WholeSheet, columns: LongHeader): Layout {
  const header = rows[columns.index];
  const headings = header.cells;
  if (columns.rival !== undefined) {
    const cause = `${quoted(headings[columns.rival])} and an earlier column could hold the same thing. Head the three to be read "rater", "rated" and "score", and give the others other names.`;
    const where = { ...place, row: header.number, column: columns.rival + 1 };
    throw new InputError("repeated-column", cause, { place: where });
  }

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
    if (cells.length > headings.length) throw rowTooWide(row, headings.length, place);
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
        .slice(0, columns.index)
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
