import { HEADER_SEARCH_ROWS } from "@/lib/tables/headings";
import { isNumber, isUnknown } from "@/lib/tables/numbers";
import { type Cell, isFilled, type Row } from "@/lib/tables/sheet";
import { MAX_FIRMS, MAX_NEUTRALS } from "@/lib/limits";
import { nameKey } from "../names";
import { cellKey, cleanName } from "./firm-name";
import { isQuestion, nameWithin, wordingFinder } from "./form-questions";
import { headingRole } from "./headings";

/** The row and the column that hold a matrix's names. */
export interface MatrixFrame {
  headerIndex: number;
  nameColumn: number;
  /** How many of the header's cells name a row. With none, the sheet may be any table. */
  sharedNames: number;
}

const SAMPLE_ROWS = HEADER_SEARCH_ROWS + MAX_FIRMS + MAX_NEUTRALS;
const MAX_NAME_COLUMNS = 12;
const NAMES_SOUGHT_IN_QUESTIONS = 30;

interface Heading {
  text: string;
  key: string;
  mayBeQuestion: boolean;
}

export function isText(cell: Cell | undefined): boolean {
  return !isUnknown(cell) && !isNumber(cell);
}

/** The frame in which the most names appear both across the top and down the side. */
export function findMatrixFrame(allRows: Row[]): MatrixFrame | undefined {
  const rows = allRows.slice(0, SAMPLE_ROWS);
  const headers = rows
    .slice(0, HEADER_SEARCH_ROWS)
    .map(({ cells }) => cells.filter(isName).map(toHeading));
  let best: MatrixFrame | undefined;
  for (const nameColumn of columnsOfText(rows)) {
    for (const [headerIndex, headings] of headers.entries()) {
      if (headings.length < Math.max(2, (best?.sharedNames ?? 0) + 1)) continue;
      const names = rows
        .slice(headerIndex + 1)
        .map(({ cells }) => cells[nameColumn])
        .filter(isName);
      const sharedNames = countShared(headings, names);
      if (sharedNames > (best?.sharedNames ?? 0)) best = { headerIndex, nameColumn, sharedNames };
    }
  }
  return best ?? frameByShape(rows);
}

function isName(cell: Cell | undefined): boolean {
  return isText(cell) && headingRole(cell) !== "total";
}

/** Those with the most text first, and of equals the leftmost. */
function columnsOfText(rows: Row[]): number[] {
  const counts = new Map<number, number>();
  for (const { cells } of rows.slice(0, 2 * HEADER_SEARCH_ROWS)) {
    cells.forEach((cell, column) => {
      if (isText(cell)) counts.set(column, (counts.get(column) ?? 0) + 1);
    });
  }
  const ranked = [...counts]
    .filter(([, count]) => count > 1)
    .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return ranked.slice(0, MAX_NAME_COLUMNS).map(([column]) => column);
}

function toHeading(cell: Cell): Heading {
  const text = cleanName(cell);
  return { text, key: nameKey(text), mayBeQuestion: isQuestion({ before: text, after: "" }) };
}

function countShared(headings: Heading[], names: Cell[]): number {
  const keys = new Set(names.map(cellKey));
  const findWording = wordingFinder(names.slice(0, NAMES_SOUGHT_IN_QUESTIONS).map(cleanName));
  const shared = new Set<string>();
  for (const { text, key, mayBeQuestion } of headings) {
    if (keys.has(key)) shared.add(key);
    else if (mayBeQuestion) {
      const wording = findWording(text);
      const named = wording && isQuestion(wording) ? cellKey(nameWithin(text, wording)) : "";
      if (keys.has(named)) shared.add(named);
    }
  }
  return shared.size;
}

/** For firms that go by numbers, or that only neutrals rate: the first row as wide as the rest. */
function frameByShape(rows: Row[]): MatrixFrame | undefined {
  const widths = rows
    .slice(0, HEADER_SEARCH_ROWS)
    .map(({ cells }) => cells.filter(isFilled).length);
  const headerIndex = widths.findIndex((width) => width >= Math.max(2, Math.max(...widths) - 1));
  const body = rows.slice(headerIndex + 1);
  if (headerIndex < 0 || body.length === 0) return undefined;
  const roles = rows[headerIndex].cells.map(headingRole);
  const nameColumn = [
    roles.indexOf("rater"),
    roles.indexOf("firm"),
    body[0].cells.findIndex((cell, column) => isFilled(cell) && roles[column] !== "aside"),
  ].find((column) => column >= 0);
  if (nameColumn === undefined) return undefined;
  // A block of bare numbers has no names, unless the numbers down its side are those across its top.
  const headings = rows[headerIndex].cells.filter((_, column) => column !== nameColumn);
  const keys = new Set(headings.map(cellKey));
  const isAcross = ({ cells }: Row): boolean => keys.has(cellKey(cells[nameColumn]));
  const hasNames =
    headings.some(isText) ||
    (headings.every(isFilled) && body.filter(isAcross).length > body.length / 2);
  return hasNames ? { headerIndex, nameColumn, sharedNames: 0 } : undefined;
}
