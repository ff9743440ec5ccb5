import { measureRows, type RowGroup } from "@/lib/learning/cosine-ridge";
import { addRow, type SparseRows } from "@/lib/learning/sparse-rows";
import { groupBy } from "@/lib/multimap";
import { addScaled, dot, sum } from "@/lib/numerics/vectors";

/** Who wrote a row, and who else might have. */
export interface Label {
  judge: number;
  bench: number[];
}

/** A feature that tells nobody apart still helps to cancel what others say of the subject. */
const FLOOR = 0.5;

/**
 * How far each feature sets judges apart from their benches: the root of its mean squared z-score
 * over the judges, which is about 1 by chance, with a floor.
 */
export function distinctions(
  rows: SparseRows,
  groups: RowGroup[],
  labelOf: (row: number) => Label,
  targets: Float64Array[],
): Float64Array {
  const { distances } = measureRows(rows, groups);
  const members = groups.flatMap((group) => group.members);
  const sums = targets.map(() => new Float64Array(rows.width));
  for (const row of members) addRow(rows, row, 1 / distances[row], sums[labelOf(row).judge]);
  // Many opinions share a bench, so their total is taken from each of its judges only once.
  for (const own of groupBy(members, (row) => labelOf(row).bench.join()).values()) {
    const { bench } = labelOf(own[0]);
    const total = new Float64Array(rows.width);
    for (const row of own) addRow(rows, row, 1 / distances[row], total);
    for (const judge of bench) addScaled(sums[judge], -1 / bench.length, total);
  }

  const scores = new Float64Array(rows.width);
  targets.forEach((target, judge) => {
    const square = dot(target, target);
    if (square === 0) return;
    const own = sums[judge];
    for (const group of groups) {
      addScaled(own, -sum(group.members.map((row) => target[row] / distances[row])), group.centre);
    }
    for (let at = 0; at < own.length; at++) scores[at] += (own[at] * own[at]) / square;
  });
  const squares = sumsOfSquares(rows, groups, distances);
  const factor = members.length / targets.length;
  return scores.map((score, at) =>
    Math.sqrt(FLOOR + (squares[at] > 1e-12 ? (factor * score) / squares[at] : 0)),
  );
}

/** Of each column of the rows' directions from their centres. */
function sumsOfSquares(
  rows: SparseRows,
  groups: RowGroup[],
  distances: Float64Array,
): Float64Array {
  const { starts, columns, values } = rows;
  const squares = new Float64Array(rows.width);
  for (const { members, centre } of groups) {
    let total = 0;
    for (const row of members) {
      const weight = 1 / (distances[row] * distances[row]);
      total += weight;
      for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
        squares[columns[at]] += weight * values[at] * (values[at] - 2 * centre[columns[at]]);
      }
    }
    for (let at = 0; at < squares.length; at++) squares[at] += total * centre[at] * centre[at];
  }
  return squares;
}
