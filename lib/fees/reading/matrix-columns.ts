import { InputError, type Place } from "@/lib/errors";
import { isNumber } from "@/lib/tables/numbers";
import { type Cell, type Row } from "@/lib/tables/sheet";
import { nameKey } from "../names";
import { cleanName } from "./firm-name";
import { isQuestion, nameWithin, type Wording, wordingFinder } from "./form-questions";
import { asksForComment, headingRole } from "./headings";
import type { Mention } from "./layout";
import { isText } from "./matrix-frame";
import { isStatistic, totalsItsRows } from "./matrix-totals";

export interface MatrixColumns {
  firms: Mention[];
  /** The headings of the columns left out. */
  skipped: string[];
  /** Those of them that hold numbers and could be a firm's. */
  doubtful: string[];
  /** The labels, such as "Max", of figures that are not scores. */
  statistics: string[];
  isForm: boolean;
}

interface Column {
  index: number;
  heading: string;
  numbers: Cell[];
  textCount: number;
}

/** Sorts the columns beside the names into firms, totals and comments. */
export function sortColumns(
  header: Row,
  body: Row[],
  nameColumn: number,
  knownNames: string[],
  place: Place,
): MatrixColumns {
  const knownKeys = new Set(knownNames.map(nameKey));
  const isKnown = ({ heading }: Column): boolean => knownKeys.has(nameKey(heading));
  const columns = header.cells
    .map((heading, index) => {
      const cells = body.map((row) => row.cells[index]);
      const numbers = cells.filter(isNumber);
      const textCount = numbers.length > 0 ? 0 : cells.filter(isText).length;
      return { index, heading: cleanName(heading), numbers, textCount };
    })
    .filter(({ index }) => index !== nameColumn);
  const findWording = wordingFinder(knownNames);
  const wording = usualWording(
    columns.filter((column) => !isKnown(column)),
    findWording,
  );
  const isForm = wording !== undefined && columns.filter(isKnown).length < 2;

  function firmOf(column: Column): string | undefined {
    const { heading, numbers, textCount } = column;
    if (isKnown(column)) return heading;
    const role = headingRole(heading);
    if (role === "total" || role === "aside" || role === "score") return undefined;
    if (!isForm) {
      const isWordy = numbers.length === 0 && (textCount > 1 || role || asksForComment(heading));
      return isWordy ? undefined : heading;
    }
    const own = findWording(heading);
    const usualName = nameWithin(heading, wording);
    const isRemark = asksForComment(own ? `${own.before} ${own.after}` : heading);
    if (usualName && !(isRemark && numbers.length === 0 && !knownKeys.has(nameKey(usualName))))
      return usualName;
    return own && numbers.length > 0 && !isRemark ? nameWithin(heading, own) : undefined;
  }

  const sorted: MatrixColumns = { firms: [], skipped: [], doubtful: [], statistics: [], isForm };
  for (const column of columns) {
    const where = { row: header.number, column: column.index + 1 };
    if (column.heading === "") {
      if (column.numbers.length === 0 || countsRows(column.numbers)) continue;
      if (totalsItsRows(body, column.index, nameColumn)) continue;
      const cause = "This column has scores and no firm's name above them.";
      throw new InputError("missing-name", cause, { place: { ...place, ...where } });
    }
    const name = firmOf(column);
    if (name !== undefined && !isKnown(column) && isStatistic(column.heading))
      sorted.statistics.push(name);
    else if (name !== undefined) sorted.firms.push({ name, ...where });
    else {
      sorted.skipped.push(column.heading);
      const isExplained = headingRole(column.heading) || asksForComment(column.heading);
      if (column.numbers.length > 0 && !isExplained) sorted.doubtful.push(column.heading);
    }
  }
  return sorted;
}

/** The wording under which a form gathered the most scores. */
function usualWording(
  columns: Column[],
  findWording: (question: string) => Wording | undefined,
): Wording | undefined {
  const scored = columns.filter(({ numbers }) => numbers.length > 0);
  const wordings = new Map<string, Wording>();
  for (const { heading } of columns) {
    const wording = findWording(heading);
    if (wording && isQuestion(wording)) wordings.set(JSON.stringify(wording), wording);
  }
  const tallies = [...wordings.values()].map((wording) => {
    const fitting = scored.filter(({ heading }) => nameWithin(heading, wording));
    const scores = fitting.reduce((sum, { numbers }) => sum + numbers.length, 0);
    return { wording, scores: fitting.length > 1 ? scores : 0 };
  });
  return tallies.filter(({ scores }) => scores > 0).sort((a, b) => b.scores - a.scores)[0]?.wording;
}

/** The index that R and pandas write before the names. */
function countsRows(numbers: Cell[]): boolean {
  const first = Number(numbers[0]);
  return (
    numbers.length > 1 && first <= 1 && numbers.every((cell, at) => Number(cell) === first + at)
  );
}
