import type { SparseRows } from "@/lib/learning/sparse-rows";
import { type Period, periodOf } from "../periods";
import { yearOfTerm } from "../reading/word-kinds";

const SMOOTHING = 0.5;

/**
 * An opinion comes soon after the latest year that it mentions. For each row of `counts`, the log
 * chance of each period, by the delays of the first rows, whose `years` are known.
 */
export function periodsByLatestYear(
  counts: SparseRows,
  words: string[],
  years: number[],
  periods: Period[],
): number[][] {
  const yearOfWord = words.map((word) => yearOfTerm(word) ?? 0);
  const latest = Array.from({ length: counts.starts.length - 1 }, (_, row) =>
    counts.columns
      .subarray(counts.starts[row], counts.starts[row + 1])
      .reduce((most, word) => Math.max(most, yearOfWord[word]), 0),
  );
  const delays = years.flatMap((year, row) => (latest[row] > 0 ? year - latest[row] : []));
  const logChances = (mentioned: number): number[] => {
    const tallies = periods.map(() => SMOOTHING);
    if (mentioned > 0) for (const delay of delays) tallies[periodOf(periods, mentioned + delay)]++;
    return tallies.map(Math.log);
  };
  const byYear = new Map([...new Set(latest)].map((year) => [year, logChances(year)]));
  return latest.map((year) => byYear.get(year)!);
}
