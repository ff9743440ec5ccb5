import type { Cell } from "./sheet";

export type DateOrder = "day-first" | "month-first";

/** A cell as an ISO date under each order: undefined where that order gives no real day. */
export type DateReadings = Record<DateOrder, string | undefined>;

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
const TIME = /(?:T|,? +)\d{1,2}:\d\d[\d:.]* ?(?:[ap]m)? ?(?:z|[a-z]{3}|(?:gmt)?[+-]\d\d?:?\d*)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
const YEAR_LAST = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4})$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[ -]([a-z]{3,9})\.?,?[ -](\d{4})$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/i;
const LONGEST_DATE = 60;

/** A two-digit year is not read: the century of a case is not to be guessed. */
export function dateReadings(cell: Cell): DateReadings {
  const text = String(cell).slice(0, LONGEST_DATE).replace(TIME, "").replace(WEEKDAY, "");
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) {
    return {
      "day-first": isoDate(year, second, first),
      "month-first": isoDate(year, first, second),
    };
  }
  const date = unambiguousDate(text);
  return { "day-first": date, "month-first": date };
}

function unambiguousDate(text: string): string | undefined {
  let parts;
  if ((parts = YEAR_FIRST.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text)))
    return isoDate(parts[1], parts[2], parts[3]);
  if ((parts = DAY_THEN_NAME.exec(text))) return isoDate(parts[3], monthNumber(parts[2]), parts[1]);
  if ((parts = NAME_THEN_DAY.exec(text))) return isoDate(parts[3], monthNumber(parts[1]), parts[2]);
  return undefined;
}

function monthNumber(name: string): string {
  return String(MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1);
}

function isoDate(year: string, month: string, day: string): string | undefined {
  const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  const isReal = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return isReal ? `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}` : undefined;
}

/** The order that the cells show, as 31/01/2024 does. */
export function inferDateOrder(cells: Cell[]): DateOrder | undefined {
  const shown = new Set<DateOrder>();
  for (const cell of cells) {
    const { "day-first": dayFirst, "month-first": monthFirst } = dateReadings(cell);
    if (!dayFirst !== !monthFirst) shown.add(dayFirst ? "day-first" : "month-first");
  }
  return shown.size === 1 ? [...shown][0] : undefined;
}
