import type { BinnedColumn } from "@/lib/learning/ensemble/binned-rows";

export interface NamedColumn extends BinnedColumn {
  name: string;
}

/** A summary of the traits of each panel's judges. */
export interface Characteristic extends NamedColumn {
  /** Whether it is a count or a mean, and so tested for balance and reported. */
  isMain: boolean;
}

/** The cases that can be compared, as numbers. */
export interface Court {
  /** 1 or 0, for each case. */
  outcomes: Float64Array;
  stratumOf: Int32Array;
  panelOf: Int32Array;
  /** By case. The strata come first. */
  caseColumns: NamedColumn[];
  judgeNames: string[];
  /** Where those are codes, and the traits give names. */
  fullNames?: (string | undefined)[];
  /** By panel: its judges in order. Levels past the last judge are empty seats. */
  seats: BinnedColumn;
  /** By panel. */
  characteristics: Characteristic[];
}

/** The items that have each key, where keys count from 0. */
export function groupsOf(keys: Int32Array): number[][] {
  const groups: number[][] = [];
  keys.forEach((key, item) => (groups[key] ??= []).push(item));
  return Array.from(groups, (group) => group ?? []);
}

/** Numbers the keys from 0, in the order in which they first appear. */
export function numbered<Key>(keys: Key[]): Int32Array {
  const numbers = new Map<Key, number>();
  return Int32Array.from(
    keys,
    (key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1,
  );
}

/** Each value less the mean of its group. */
export function centredWithin(groups: number[][], values: Float64Array): Float64Array {
  const centred = new Float64Array(values.length);
  for (const group of groups) {
    let sum = 0;
    for (const item of group) sum += values[item];
    for (const item of group) centred[item] = values[item] - sum / group.length;
  }
  return centred;
}

export function judgesOf(
  { seats, judgeNames }: Pick<Court, "seats" | "judgeNames">,
  panel: number,
): Int32Array {
  const { levels, slotCount } = seats;
  return levels
    .subarray(panel * slotCount, (panel + 1) * slotCount)
    .filter((judge) => judge < judgeNames.length);
}

/** For each judge, the cases heard. */
export function casesByJudge(court: Court): number[][] {
  const cases = court.judgeNames.map((): number[] => []);
  groupsOf(court.panelOf).forEach((heard, panel) => {
    for (const judge of judgesOf(court, panel)) for (const item of heard) cases[judge].push(item);
  });
  return cases;
}

/** 1 for each case whose panel is high in the characteristic, by the cut that is nearest to even. */
export function upperHalf({ panelOf }: Court, { levels }: Characteristic): Int32Array {
  const own = panelOf.map((panel) => levels[panel]);
  const median = own.toSorted()[own.length >> 1];
  const [above, from] = [median + 1, median].map((cut) => own.map((level) => Number(level >= cut)));
  const imbalance = (marks: Int32Array): number =>
    Math.abs(marks.reduce((sum, mark) => sum + mark) - own.length / 2);
  return imbalance(above) <= imbalance(from) ? above : from;
}

export function marked(count: number, items: number[]): Int32Array {
  const marks = new Int32Array(count);
  for (const item of items) marks[item] = 1;
  return marks;
}
