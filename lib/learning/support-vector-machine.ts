import { indexOfLargest } from "@/lib/numerics/vectors";

const MOST_PASSES = 200;
const TOLERANCE = 0.01;

export type Kernel = (row: number, other: number) => number;

interface Machine {
  pair: [number, number];
  rows: number[];
  /** Positive for the first class of the pair. */
  coefficients: Float64Array;
}

/** Hinge loss, by dual coordinate descent (Hsieh and others, 2008). The intercept is a feature of 1. */
function fitPair(kernel: Kernel, rows: number[], signs: number[], costs: number[]): Float64Array {
  const coefficients = new Float64Array(rows.length);
  const margins = new Float64Array(rows.length);
  for (let pass = 0, worst = Infinity; pass < MOST_PASSES && worst > TOLERANCE; pass++) {
    worst = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const curvature = kernel(row, row) + 1;
      const free =
        signs[index] * (coefficients[index] + (signs[index] - margins[index]) / curvature);
      const step = signs[index] * Math.min(Math.max(free, 0), costs[index]) - coefficients[index];
      if (step === 0) continue;
      coefficients[index] += step;
      worst = Math.max(worst, Math.abs(step) * curvature);
      for (let at = 0; at < rows.length; at++) margins[at] += step * (kernel(row, rows[at]) + 1);
    }
  }
  return coefficients;
}

/** A machine for each pair of classes, with C = 1 and every class of the same total weight. */
export function fitOneAgainstOne(kernel: Kernel, rowsOfClass: number[][]): Machine[] {
  const usualSize = rowsOfClass.flat().length / rowsOfClass.length;
  return rowsOfClass.flatMap((own, first) =>
    rowsOfClass.slice(0, first).map((others, second): Machine => {
      const rows = [...own, ...others];
      const signs = rows.map((_, index) => (index < own.length ? 1 : -1));
      const costs = signs.map((sign) => usualSize / (sign > 0 ? own : others).length);
      return { pair: [first, second], rows, coefficients: fitPair(kernel, rows, signs, costs) };
    }),
  );
}

/** The one of `classes` that wins most of its contests with the others. */
export function vote(machines: Machine[], kernel: Kernel, row: number, classes: number[]): number {
  const wins = classes.map(() => 0);
  for (const { pair, rows, coefficients } of machines) {
    const [first, second] = pair.map((each) => classes.indexOf(each));
    if (first < 0 || second < 0) continue;
    const margin = rows.reduce(
      (sum, own, at) => sum + coefficients[at] * (kernel(row, own) + 1),
      0,
    );
    wins[margin > 0 ? first : second]++;
  }
  return classes[indexOfLargest(wins)];
}
