import type { Random } from "@/lib/numerics/random";
import type { BinnedRows, Field } from "./binned-rows";

/** A row goes inside if the field holds a level from `low` to `high`. */
interface Split {
  field: Field;
  low: number;
  high: number;
}

export interface Tree {
  value: number;
  branch: (Split & { inside: Tree; outside: Tree }) | undefined;
}

export interface TreeSettings {
  depth: number;
  /** The fewest rows in a leaf. As many imagined rows of zero shrink its value. */
  leafSize: number;
  /** The chance that a field is open to a given split. */
  fieldShare: number;
}

/** For each level, the sum of its rows' targets and then their number. */
type Histogram = Float64Array;

/** A regression tree on the rows in `sample`, which it reorders. */
export function growTree(
  rows: BinnedRows,
  targets: Float64Array,
  sample: Int32Array,
  { depth, leafSize, fieldShare }: TreeSettings,
  random: Random,
): Tree {
  function bestSplit(histogram: Histogram, sum: number, count: number): Split | undefined {
    let best: Split | undefined;
    let bestScore = (sum * sum) / (count + leafSize);
    for (const field of rows.fields) {
      if (random.uniform() > fieldShare) continue;
      const { firstLevel, levelCount, isOrdered } = field;
      let inSum = 0;
      let inCount = 0;
      for (let level = firstLevel; level < firstLevel + levelCount; level++) {
        inSum = (isOrdered ? inSum : 0) + histogram[2 * level];
        inCount = (isOrdered ? inCount : 0) + histogram[2 * level + 1];
        if (inCount < leafSize || count - inCount < leafSize) continue;
        const outSum = sum - inSum;
        const score =
          (inSum * inSum) / (inCount + leafSize) + (outSum * outSum) / (count - inCount + leafSize);
        if (score <= bestScore) continue;
        bestScore = score;
        best = { field, low: isOrdered ? firstLevel : level, high: level };
      }
    }
    return best;
  }

  function grow(members: Int32Array, histogram: Histogram | undefined, left: number): Tree {
    let sum = 0;
    for (let at = 0; at < members.length; at++) sum += targets[members[at]];
    const value = sum / (members.length + leafSize);
    const split = histogram && bestSplit(histogram, sum, members.length);
    if (!split) return { value, branch: undefined };

    const insideCount = partition(rows, members, split);
    const sides = [members.subarray(0, insideCount), members.subarray(insideCount)];
    const histograms: Histogram[] = [];
    if (left > 1) {
      // Only the smaller side is counted: the other is what remains.
      const smaller = sides[0].length < sides[1].length ? 0 : 1;
      const counted = tally(rows, targets, sides[smaller]);
      for (let at = 0; at < counted.length; at++) histogram[at] -= counted[at];
      histograms[smaller] = counted;
      histograms[1 - smaller] = histogram;
    }
    const inside = grow(sides[0], histograms[0], left - 1);
    const outside = grow(sides[1], histograms[1], left - 1);
    const { field, low, high } = split;
    return { value, branch: { field, low, high, inside, outside } };
  }

  return grow(sample, tally(rows, targets, sample), depth);
}

/** Adds `factor` times the tree's prediction for each row to `totals`. */
export function addTree(tree: Tree, rows: BinnedRows, factor: number, totals: Float64Array): void {
  const { levels, width, count } = rows;
  for (let row = 0; row < count; row++) {
    let node = tree;
    for (let branch = node.branch; branch; branch = node.branch) {
      node = isInside(levels, row * width, branch) ? branch.inside : branch.outside;
    }
    totals[row] += factor * node.value;
  }
}

function isInside(levels: Int32Array, start: number, { field, low, high }: Split): boolean {
  for (let at = start + field.firstSlot, end = at + field.slotCount; at < end; at++) {
    if (levels[at] >= low && levels[at] <= high) return true;
  }
  return false;
}

function partition({ levels, width }: BinnedRows, members: Int32Array, split: Split): number {
  let insideCount = 0;
  for (let at = 0; at < members.length; at++) {
    const row = members[at];
    if (!isInside(levels, row * width, split)) continue;
    members[at] = members[insideCount];
    members[insideCount++] = row;
  }
  return insideCount;
}

function tally(rows: BinnedRows, targets: Float64Array, members: Int32Array): Histogram {
  const { levels, width } = rows;
  const histogram = new Float64Array(2 * rows.levelCount);
  for (let member = 0; member < members.length; member++) {
    const target = targets[members[member]];
    for (let at = members[member] * width, end = at + width; at < end; at++) {
      histogram[2 * levels[at]] += target;
      histogram[2 * levels[at] + 1]++;
    }
  }
  return histogram;
}
