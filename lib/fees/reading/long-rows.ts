import { isSumOf, withoutFoot } from "@/lib/tables/foot";
import { isTotalLabel, subtotalOf } from "@/lib/tables/headings";
import { numberReadings } from "@/lib/tables/numbers";
import { type Cell, isFilled, type Row } from "@/lib/tables/sheet";
import { remember } from "@/lib/multimap";
import { cellKey } from "./firm-name";
import type { LongHeader } from "./long-header";
import { isBlankScore } from "./parse-score";

interface RatingRow {
  row: Row;
  /** The row that names its rater: itself, or the first of its group. */
  raterRow: Row;
}

/** Leaves out totals, notes and repeated headers. */
export function ratingRows(rows: Row[], columns: LongHeader): RatingRow[] {
  const header: Row | undefined = rows[columns.index];
  const body = withoutFoot(rows.slice(columns.index + 1), header);
  const isGrouped = namesEachRaterOnce(body, columns);
  const totals = new Map<Cell, boolean>();
  const isTotal = (cell: Cell): boolean => remember(totals, cell, () => isTotalLabel(cell));
  const kept: RatingRow[] = [];

  function isRating(row: Row): boolean {
    const { cells } = row;
    const [rater, rated] = [cells[columns.rater] ?? "", cells[columns.rated] ?? ""];
    const score = cells[columns.score] ?? "";
    if (isTotal(rater) || isTotal(rated)) return false;
    if (rater === header?.cells[columns.rater] && score === header.cells[columns.score])
      return false;
    if (rater !== "" && rated !== "") return true;
    if (isBlankScore(score) || isTotal(cells[0])) return false;
    if (rater === rated) return !(row === body.at(-1) && addsUp(score, kept, columns));
    return !isSubtotal(rater || rated, kept.at(-1), columns);
  }

  let raterRow = body[0];
  for (const row of body) {
    if (!isGrouped || isFilled(row.cells[columns.rater])) raterRow = row;
    if (isRating(row)) kept.push({ row, raterRow });
  }
  return kept;
}

/** As a pivot table has them. Where any name is given twice, a missing one may just be lost. */
function namesEachRaterOnce(rows: Row[], { rater }: LongHeader): boolean {
  const names = rows.map(({ cells }) => cells[rater]).filter(isFilled);
  return names.length <= rows.length / 2 && new Set(names.map(cellKey)).size === names.length;
}

/** "Baker PC Total", below a rating by or of Baker PC. */
function isSubtotal(
  label: Cell,
  above: RatingRow | undefined,
  { rater, rated }: LongHeader,
): boolean {
  const whose = subtotalOf(label);
  if (whose === undefined || !above) return false;
  return [above.raterRow.cells[rater], above.row.cells[rated]]
    .map(cellKey)
    .includes(cellKey(whose));
}

function addsUp(total: Cell, ratings: RatingRow[], { score }: LongHeader): boolean {
  const parts = ratings.map(({ row }) => numberReadings(row.cells[score] ?? "").point || 0);
  return isSumOf(numberReadings(total).point, parts);
}
