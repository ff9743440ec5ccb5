import type { BinnedColumn } from "@/lib/learning/ensemble/binned-rows";
import { type Column, numberColumn, orBlank } from "@/lib/tables/columns";
import { dateReadings } from "@/lib/tables/dates";
import { labelKey } from "@/lib/tables/labels";
import { isNumber } from "@/lib/tables/numbers";

const MOST_LEVELS = 64;
const NUMBER_BINS = 16;

export type Value = string | number | undefined;

/** Spellings of a judge, a stratum or a category that have the same key are one. */
export function keyOf(value: Value): string {
  return labelKey(String(value ?? ""));
}

/** A number where the cell holds one, so that 7 and 7.0 are one label, and otherwise its text. */
export function valueColumn(...names: string[]): Column<Value> {
  const column = numberColumn(...names);
  return orBlank<string | number>({
    ...column,
    reader(context) {
      const readNumber = column.reader(context);
      return (cell) => (isNumber(cell) ? readNumber(cell) : cell);
    },
  });
}

export function areNumbers(values: Value[]): values is (number | undefined)[] {
  return values.every((value) => typeof value !== "string");
}

/** Dates as numbers in their order, if every value is one and only one order of day and month fits. */
export function withDatesAsNumbers(values: Value[]): Value[] {
  const distinct = [...new Set(values)].filter((value) => value !== undefined);
  if (!distinct.every((value) => typeof value === "string")) return values;
  const readings = distinct.map(dateReadings);
  const [dates, rival = dates] = (["day-first", "month-first"] as const)
    .map((order) => readings.map((reading) => reading[order]))
    .filter((own) => own.every((date) => date !== undefined));
  if (!dates || dates.some((date, at) => date !== rival[at])) return values;
  const timeOf = new Map<Value, number>(
    distinct.map((value, at) => [value, Date.parse(dates[at])]),
  );
  return values.map((value) => timeOf.get(value));
}

/** The commonest first. */
export function tallied(keys: string[]): [key: string, count: number][] {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].sort((one, two) => two[1] - one[1] || (one[0] < two[0] ? -1 : 1));
}

/** The rarest categories share the last level. A gap is a category. */
export function binCategories(values: Value[], most: number = MOST_LEVELS): BinnedColumn {
  const keyFor = new Map([...new Set(values)].map((value) => [value, keyOf(value)]));
  const keys = values.map((value) => keyFor.get(value)!);
  const levelOf = new Map(tallied(keys).map(([key], rank) => [key, Math.min(rank, most - 1)]));
  const levels = Int32Array.from(keys, (key) => levelOf.get(key)!);
  return { levels, levelCount: Math.min(levelOf.size, most), slotCount: 1, isOrdered: false };
}

/** A level for each value if they are few, or else bins of equal size. Gaps get the last level. */
export function binNumbers(values: (number | undefined)[]): BinnedColumn {
  const sorted = Float64Array.from(values.filter((value) => value !== undefined)).sort();
  const distinct = sorted.filter((value, at) => value !== sorted[at - 1]);
  const topOf = (bin: number): number =>
    sorted[Math.ceil(((bin + 1) * sorted.length) / NUMBER_BINS) - 1];
  const tops =
    distinct.length < MOST_LEVELS
      ? [...distinct]
      : [...new Set(Array.from({ length: NUMBER_BINS }, (_, bin) => topOf(bin)))];
  const levels = Int32Array.from(values, (value) =>
    value === undefined ? tops.length : tops.findIndex((top) => value <= top),
  );
  const levelCount = tops.length + Number(sorted.length < values.length);
  return { levels, levelCount, slotCount: 1, isOrdered: true };
}
