import { InputError } from "@/lib/errors";
import { type Cell, cellText, isShifted, quoted, type Row, rowTooWide } from "@/lib/tables/sheet";
import type { WholeSheet } from "@/lib/tables/whole-sheets";
import { cleanName } from "./firm-name";
import { describeSkipped, type Entry, type Layout, type Mention } from "./layout";
import type { LongHeader } from "./long-header";
import { ratingRows } from "./long-rows";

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

  const shifted = rows.slice(columns.index + 1).find((row) => isShifted(row, header));
  if (shifted) throw rowTooWide(shifted, headings.length, place);
  const ratings = ratingRows(rows, columns);
  const entries = ratings.map(({ row, raterRow }): Entry => ({
    rater: mention(raters, raterRow, columns.rater),
    rated: mention(rated, row, columns.rated),
    cell: row.cells[columns.score] ?? "",
    row: row.number,
    column: columns.score + 1,
  }));
  const isGrouped = ratings.some(({ row, raterRow }) => row !== raterRow);
  const usedRows = new Set([rows[columns.index], ...ratings.map(({ row }) => row)]);

  const used = [columns.rater, columns.rated, columns.score];
  const [raterHeading, ratedHeading, scoreHeading] = used.map((at) => quoted(headings[at]));
  const unused = headings
    .map(cellText)
    .filter((heading, at) => heading !== "" && !used.includes(at));
  const description = [
    `Each row is one rating: the rater under ${raterHeading}, the firm rated under ${ratedHeading} and the score under ${scoreHeading}.`,
    ...(isGrouped ? ["A row with no rater belongs to the rater named above it."] : []),
    ...describeSkipped(
      rows.filter((row) => !usedRows.has(row)).map(({ number }) => number),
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
