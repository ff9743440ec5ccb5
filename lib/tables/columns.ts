import { InputError, type Place } from "@/lib/errors";
import { dateReadings, inferDateOrder } from "./dates";
import { type DecimalMark, isUnknown, numberReadings, settleNumber } from "./numbers";
import { type TableAnswers, whichDateOrder, whichDecimalMark } from "./questions";
import { type Cell, quoted } from "./sheet";

/** What a column's reader knows beyond the cell in hand. */
export interface ColumnContext {
  heading: string;
  /** The column's cells in the first rows. */
  sample: Cell[];
  decimalMark: DecimalMark | undefined;
  answers: TableAnswers;
  /** The place of the cell in hand. */
  place(): Place;
}

export interface Column<Value> {
  /** The headings that it may have, the best first. Case, spaces and punctuation do not count. */
  names: string[];
  isNumeric?: boolean;
  mayBeAbsent?: boolean;
  reader(context: ColumnContext): (cell: Cell) => Value;
}

function refusal(cell: Cell, wanted: string, context: ColumnContext): InputError {
  const found = cell === "" ? "is empty" : `holds ${quoted(cell)}`;
  const cause = `This cell under ${quoted(context.heading)} ${found}, where ${wanted} is needed.`;
  return new InputError("bad-cell", cause, { place: context.place() });
}

export function textColumn(...names: string[]): Column<string> {
  return {
    names,
    reader: (context) => (cell) => {
      if (cell === "") throw refusal(cell, "a value", context);
      return String(cell);
    },
  };
}

/** "25%" is 0.25, and "$1,200" is 1200. */
export function numberColumn(...names: string[]): Column<number> {
  return {
    names,
    isNumeric: true,
    reader: (context) => (cell) => {
      const readings = numberReadings(cell);
      const value = settleNumber(readings, context.decimalMark);
      if (value === undefined) throw whichDecimalMark(cell, context.place(), context.answers);
      if (!Number.isFinite(value)) throw refusal(cell, "a number", context);
      return readings.isPercent ? Number((value / 100).toPrecision(15)) : value;
    },
  };
}

/** A column that reads each cell with the help of another's reader. */
function refined<Base, Value>(
  column: Column<Base>,
  read: (cell: Cell, readBase: (cell: Cell) => Base, context: ColumnContext) => Value,
): Column<Value> {
  return {
    ...column,
    reader(context) {
      const readBase = column.reader(context);
      return (cell) => read(cell, readBase, context);
    },
  };
}

/** A whole number, zero or more. */
export function countColumn(...names: string[]): Column<number> {
  return refined(numberColumn(...names), (cell, readNumber, context) => {
    const value = readNumber(cell);
    if (Number.isSafeInteger(value) && value >= 0) return value;
    throw refusal(cell, "a whole number of zero or more", context);
  });
}

const HOURS_AND_MINUTES = /^(\d+):([0-5]\d)(?::([0-5]\d))?$/;

/** A number of hours, which may be written 7:30 for seven and a half. */
export function hoursColumn(...names: string[]): Column<number> {
  return refined(numberColumn(...names), (cell, readNumber) => {
    const [, hours, minutes, seconds = 0] = HOURS_AND_MINUTES.exec(String(cell)) ?? [];
    if (!hours) return readNumber(cell);
    return Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600;
  });
}

const YES_NO = new Map<Cell, boolean>([
  ...[1, "1", "1.0", "1,0", "yes", "y", "true", "t", "x", "✓", "✔"].map(
    (word) => [word, true] as const,
  ),
  ...[0, "0", "0.0", "0,0", "no", "n", "false", "f"].map((word) => [word, false] as const),
]);

export function parseYesNo(cell: Cell): boolean | undefined {
  const known = YES_NO.get(cell) ?? YES_NO.get(String(cell).toLowerCase());
  return known ?? YES_NO.get(numberReadings(cell).point);
}

export function yesNoColumn(...names: string[]): Column<boolean> {
  return {
    names,
    reader: (context) => (cell) => {
      const value = parseYesNo(cell);
      if (value === undefined) throw refusal(cell, "yes or no (or 1 or 0)", context);
      return value;
    },
  };
}

/** Gives "2024-01-31". */
export function dateColumn(...names: string[]): Column<string> {
  return {
    names,
    reader(context) {
      const order = context.answers.dates ?? inferDateOrder(context.sample);
      return (cell) => {
        const readings = dateReadings(cell);
        const [dayFirst, monthFirst] = [readings["day-first"], readings["month-first"]];
        if (!order && dayFirst && monthFirst && dayFirst !== monthFirst) {
          throw whichDateOrder(cell, context.place(), context.answers);
        }
        const date = order ? readings[order] : (dayFirst ?? monthFirst);
        if (date) return date;
        const wanted =
          (dayFirst ?? monthFirst)
            ? `a date written ${order} like the others`
            : "a date such as 2024-01-31, with four digits for its year,";
        throw refusal(cell, wanted, context);
      };
    },
  };
}

/** The column must be there, but a cell may be blank, NA or a dash, and then gives undefined. */
export function orBlank<Value>(column: Column<Value>): Column<Value | undefined> {
  return {
    ...column,
    reader(context) {
      const read = column.reader(context);
      return (cell) => (isUnknown(cell) ? undefined : read(cell));
    },
  };
}

/** The whole column may be missing too. */
export function optional<Value>(column: Column<Value>): Column<Value | undefined> {
  return { ...orBlank(column), mayBeAbsent: true };
}
