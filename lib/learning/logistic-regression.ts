import { minimize } from "@/lib/numerics/lbfgs";
import { logistic, softplus } from "@/lib/numerics/logistic";
import { dot } from "@/lib/numerics/vectors";
import { addRow, rowProduct, type SparseRows } from "./sparse-rows";

/** In log posterior density, so far below the uncertainty of any prediction. */
const TOLERANCE = 0.01;

export interface LogisticData {
  /** Each coefficient has a standard normal prior: scale a column up to penalise it less. */
  features: SparseRows;
  /** From 0 to 1, for each row. */
  outcomes: ArrayLike<number>;
  /** A row of weight 0, or past the last weight, is left out. */
  weights: ArrayLike<number>;
}

/** Ridge logistic regression. The coefficients of a similar fit, as `start`, save time. */
export function fitLogistic(
  data: LogisticData,
  start: Float64Array = new Float64Array(data.features.width),
): Float64Array {
  const { features, outcomes, weights } = data;
  const units = coefficientUnits(data);
  const coefficients = new Float64Array(features.width);

  function objective(scaled: Float64Array, gradient: Float64Array): number {
    for (let at = 0; at < units.length; at++) coefficients[at] = scaled[at] * units[at];
    gradient.set(coefficients);
    let loss = dot(coefficients, coefficients) / 2;
    for (let row = 0; row < weights.length; row++) {
      if (weights[row] === 0) continue;
      const logOdds = rowProduct(features, row, coefficients);
      loss += weights[row] * (softplus(logOdds) - outcomes[row] * logOdds);
      addRow(features, row, weights[row] * (logistic(logOdds) - outcomes[row]), gradient);
    }
    for (let at = 0; at < units.length; at++) gradient[at] *= units[at];
    return loss;
  }

  const scaledStart = start.map((coefficient, at) => coefficient / units[at]);
  return minimize(objective, scaledStart, TOLERANCE).position.map((value, at) => value * units[at]);
}

export function predictLogistic(
  features: SparseRows,
  row: number,
  coefficients: Float64Array,
): number {
  return logistic(rowProduct(features, row, coefficients));
}

/** Units in which the loss curves about alike for every coefficient, which speeds the search. */
function coefficientUnits({ features, weights }: LogisticData): Float64Array {
  const { starts, columns, values } = features;
  const curvatures = new Float64Array(features.width).fill(1);
  for (let row = 0; row < weights.length; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      curvatures[columns[at]] += (weights[row] * values[at] * values[at]) / 4;
    }
  }
  return curvatures.map((curvature) => 1 / Math.sqrt(curvature));
}
