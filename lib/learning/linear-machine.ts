import type { Random } from "@/lib/numerics/random";
import { addRow, rowProduct, type SparseRows } from "./sparse-rows";

const MOST_PASSES = 50;
const TOLERANCE = 0.05;

export interface LinearMachine {
  weights: Float64Array;
  intercept: number;
}

/**
 * A linear support vector machine with the squared hinge loss, by dual coordinate descent (Hsieh
 * and others, 2008). Its time grows with the entries of `rows`. The intercept is a feature of 1.
 */
export function fitLinearMachine(
  features: SparseRows,
  rows: number[],
  isPositive: (row: number) => boolean,
  cost: number,
  random: Random,
): LinearMachine {
  const { starts, values } = features;
  const machine = { weights: new Float64Array(features.width), intercept: 0 };
  const ridge = 1 / (2 * cost);
  const points = rows.map((row) => {
    let curvature = 1 + ridge;
    for (let at = starts[row]; at < starts[row + 1]; at++) curvature += values[at] * values[at];
    return { row, sign: isPositive(row) ? 1 : -1, curvature, dual: 0 };
  });
  for (let pass = 0, worst = Infinity; pass < MOST_PASSES && worst > TOLERANCE; pass++) {
    worst = 0;
    for (const point of random.shuffle(points)) {
      const { row, sign, curvature, dual } = point;
      const gradient = sign * margin(machine, features, row) - 1 + ridge * dual;
      const step = Math.max(-dual, -gradient / curvature);
      if (step === 0) continue;
      point.dual += step;
      machine.intercept += sign * step;
      addRow(features, row, sign * step, machine.weights);
      worst = Math.max(worst, Math.abs(step) * curvature);
    }
  }
  return machine;
}

export function margin(
  { weights, intercept }: LinearMachine,
  features: SparseRows,
  row: number,
): number {
  return intercept + rowProduct(features, row, weights);
}
