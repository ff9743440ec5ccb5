import { InputError } from "@/lib/errors";

/** Both years are included. */
export interface Period {
  from: number;
  to: number;
}

export function periodName({ from, to }: Period): string {
  return from === to ? String(from) : `${from}–${to}`;
}

/** A year before or after them all falls in the first or the last. */
export function periodOf(periods: Period[], year: number): number {
  return Math.max(
    0,
    periods.findLastIndex(({ from }) => from <= year),
  );
}

/** Each break is the first year of a period. With none given, the periods are quartiles. */
export function makePeriods(years: number[], given: number[] = []): Period[] {
  const sorted = years.toSorted((a, b) => a - b);
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  const breaks = [...new Set(given.length > 0 ? given : quartileBreaks(sorted))].sort(
    (a, b) => a - b,
  );
  const starts = [first, ...breaks.filter((year) => year !== first)];
  return starts.map((from, period) => {
    const to = (starts[period + 1] ?? last + 1) - 1;
    if (sorted.some((year) => year >= from && year <= to)) return { from, to };
    const cause = `The break at ${period === 0 ? to + 1 : from} leaves a period with no opinion. The years run from ${first} to ${last}.`;
    throw new InputError("empty-period", cause);
  });
}

/** A year is never split, so each break is the change of year nearest to its quartile. */
function quartileBreaks(sorted: number[]): number[] {
  const changes = [...sorted.keys()].filter((at) => at > 0 && sorted[at] !== sorted[at - 1]);
  if (changes.length <= 3) return changes.map((at) => sorted[at]);
  return [1, 2, 3].map((quarter) => {
    const distance = (at: number): number => Math.abs(at - (quarter * sorted.length) / 4);
    return sorted[
      changes.reduce((nearest, at) => (distance(at) < distance(nearest) ? at : nearest))
    ];
  });
}
