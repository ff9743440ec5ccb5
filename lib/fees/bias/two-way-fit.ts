import { NormalEquations } from "../methods/robust/normal-equations";
import type { RatingTable } from "../methods/robust/rating-table";

/** Least squares of one value for each rating on a level for each firm and for each ballot. */
export function fitTwoWay(
  table: RatingTable,
  values: Float64Array,
): { firmLevels: Float64Array; residuals: Float64Array } {
  const system = new NormalEquations(table);
  const precisions = new Float64Array(values.length).fill(1);
  const residuals = new Float64Array(values.length);
  system.solve(values, precisions);
  system.findResiduals(values, precisions, residuals);
  return { firmLevels: system.logShares, residuals };
}
