import type { Random } from "@/lib/numerics/random";
import { dot } from "@/lib/numerics/vectors";
import { rowProduct, type SparseRows } from "./sparse-rows";

/** Rows that are measured from one centre. They stay sparse, because it is never subtracted. */
export interface RowGroup {
  members: number[];
  centre: Float64Array;
}

export interface RowGeometry {
  /** For each row, from its centre. At least 1, so that an empty row has a direction. */
  distances: Float64Array;
  centreProducts: Float64Array;
}

interface Visit {
  members: number[];
  centreRow: SparseRows;
  centreSquare: number;
}

/** Targets fitted side by side, so that each entry of a row is read once for all five. */
const LANES = 5;

export function measureRows(rows: SparseRows, groups: RowGroup[]): RowGeometry {
  const { starts, values } = rows;
  const distances = new Float64Array(starts.length - 1);
  const centreProducts = new Float64Array(starts.length - 1);
  for (const { members, centre } of groups) {
    const centreSquare = dot(centre, centre);
    for (const row of members) {
      const own = values.subarray(starts[row], starts[row + 1]);
      centreProducts[row] = rowProduct(rows, row, centre);
      const square = squaredLength(own) - 2 * centreProducts[row] + centreSquare;
      distances[row] = Math.sqrt(Math.max(1, square));
    }
  }
  return { distances, centreProducts };
}

function squaredLength(values: Float32Array): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at] * values[at];
  return total;
}

/**
 * Ridge regression on each row's direction from its centre, by dual coordinate descent. It gives
 * the weights for each target. Rows of many columns are nearly orthogonal, so few passes are needed.
 */
export function fitCosineRidge(
  rows: SparseRows,
  groups: RowGroup[],
  targets: Float64Array[],
  { penalty, passes, random }: { penalty: number; passes: number; random: Random },
): Float64Array[] {
  const geometry = measureRows(rows, groups);
  const visits = planVisits(groups, rows.width, passes, random);
  const fitted: Float64Array[] = [];
  for (let first = 0; first < targets.length; first += LANES) {
    const own = targets.slice(first, first + LANES);
    const weights = new Float32Array(LANES * rows.width);
    const residues = own.map((target) => target.slice());
    for (const visit of visits) descend(rows, visit, geometry, residues, penalty, weights);
    own.forEach((_, lane) => {
      const laneWeights = new Float64Array(rows.width);
      for (let at = 0; at < rows.width; at++) laneWeights[at] = weights[LANES * at + lane];
      fitted.push(laneWeights);
    });
  }
  return fitted;
}

function planVisits(groups: RowGroup[], width: number, passes: number, random: Random): Visit[] {
  const starts = Int32Array.of(0, width);
  const columns = new Int32Array(width).map((_, column) => column);
  const pass = groups.map(({ members, centre }) => ({
    members,
    centreRow: { width, starts, columns, values: new Float32Array(centre) },
    centreSquare: dot(centre, centre),
  }));
  const shuffled = (visit: Visit): Visit => ({
    ...visit,
    members: random.shuffle([...visit.members]),
  });
  return Array.from({ length: passes }, () => random.shuffle(pass.map(shuffled))).flat();
}

/** One step for each row of a group. `residues` are the targets less the penalty times the duals. */
function descend(
  rows: SparseRows,
  { members, centreRow, centreSquare }: Visit,
  { distances, centreProducts }: RowGeometry,
  residues: Float64Array[],
  penalty: number,
  weights: Float32Array,
): void {
  const centreScores = new Float64Array(LANES);
  const scores = new Float64Array(LANES);
  const steps = new Float64Array(LANES);
  // The multiple of the centre that the weights still lack. It is dense, so it is added only once.
  const owed = new Float64Array(LANES);
  multiplyLanes(centreRow, 0, weights, centreScores);
  for (const row of members) {
    multiplyLanes(rows, row, weights, scores);
    for (let lane = 0; lane < residues.length; lane++) {
      const score = scores[lane] + owed[lane] * centreProducts[row] - centreScores[lane];
      const change = (residues[lane][row] - score / distances[row]) / (1 + penalty);
      residues[lane][row] -= penalty * change;
      steps[lane] = change / distances[row];
      owed[lane] -= steps[lane];
      centreScores[lane] += steps[lane] * (centreProducts[row] - centreSquare);
    }
    addToLanes(rows, row, steps, weights);
  }
  addToLanes(centreRow, 0, owed, weights);
}

function multiplyLanes(
  { starts, columns, values }: SparseRows,
  row: number,
  weights: Float32Array,
  products: Float64Array,
): void {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let fifth = 0;
  for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
    const place = Math.imul(columns[at], LANES);
    const value = values[at];
    first += value * weights[place];
    second += value * weights[(place + 1) | 0];
    third += value * weights[(place + 2) | 0];
    fourth += value * weights[(place + 3) | 0];
    fifth += value * weights[(place + 4) | 0];
  }
  products.set([first, second, third, fourth, fifth]);
}

function addToLanes(
  { starts, columns, values }: SparseRows,
  row: number,
  factors: Float64Array,
  weights: Float32Array,
): void {
  const first = factors[0];
  const second = factors[1];
  const third = factors[2];
  const fourth = factors[3];
  const fifth = factors[4];
  for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
    const place = Math.imul(columns[at], LANES);
    const value = values[at];
    weights[place] += value * first;
    weights[(place + 1) | 0] += value * second;
    weights[(place + 2) | 0] += value * third;
    weights[(place + 3) | 0] += value * fourth;
    weights[(place + 4) | 0] += value * fifth;
  }
}
