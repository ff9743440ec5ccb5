import { type Choice, InputError, type Place } from "@/lib/errors";
import { type DateOrder, dateReadings } from "./dates";
import { type DecimalMark, numberReadings } from "./numbers";
import { type Cell, quoted } from "./sheet";

/** The answers that settle an ambiguous table of any kind. */
export interface TableAnswers {
  sheet?: string;
  decimal?: DecimalMark;
  dates?: DateOrder;
}

/** An option and its value, as they would be typed in a shell. */
export function flag(name: string, value: string): string {
  const isPlain = /^[\w.=][\w.=-]*$/.test(value);
  return `--${name} ${isPlain ? value : `'${value.replaceAll("'", "'\\''")}'`}`;
}

export function whichSheet(places: Place[], content: string, answers: object): InputError {
  const choices = places.map(({ sheet = "" }) => ({
    label: `Read the sheet "${sheet}"`,
    flag: flag("sheet", sheet),
    options: { ...answers, sheet },
  }));
  const cause = `${places.length} sheets hold ${content}. Which one should be read?`;
  return new InputError("which-sheet", cause, { place: { file: places[0].file }, choices });
}

export function whichDecimalMark(cell: Cell, place: Place, answers: object): InputError {
  const readings = numberReadings(cell);
  const choice = (decimal: DecimalMark): Choice => ({
    label: `It is ${readings[decimal]}: decimals follow a ${decimal}`,
    flag: flag("decimal", decimal),
    options: { ...answers, decimal },
  });
  const cause = `${quoted(cell)} could be ${readings.point} or ${readings.comma}, and the other numbers do not show which.`;
  const choices = [choice("point"), choice("comma")];
  return new InputError("which-decimal-mark", cause, { place, choices });
}

export function whichDateOrder(cell: Cell, place: Place, answers: object): InputError {
  const readings = dateReadings(cell);
  const choice = (dates: DateOrder): Choice => ({
    label: `It is ${readings[dates]}: the ${dates === "day-first" ? "day" : "month"} comes first`,
    flag: flag("dates", dates),
    options: { ...answers, dates },
  });
  const cause = `${quoted(cell)} could have its day or its month first, and the other dates do not show which.`;
  const choices = [choice("month-first"), choice("day-first")];
  return new InputError("which-date-order", cause, { place, choices });
}
