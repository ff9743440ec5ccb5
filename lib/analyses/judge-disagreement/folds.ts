import type { Random } from "@/lib/numerics/random";
import { groupsOf } from "./court";

const FOLDS = 10;
const CELL_SIZE = 30;

/**
 * Deals each stratum into cells, each in a fold of its own, and a small stratum into one. Cases
 * are compared only within a cell, so no outcome is set against a quantile that it helped to fit.
 */
export function dealFolds(
  stratumOf: Int32Array,
  random: Random,
): { folds: Int32Array; cells: number[][] } {
  const folds = new Int32Array(stratumOf.length);
  const cells: number[][] = [];
  for (const stratum of groupsOf(stratumOf)) {
    const first = cells.length;
    const count = Math.min(FOLDS, Math.ceil(stratum.length / CELL_SIZE));
    random.shuffle(stratum).forEach((item, place) => {
      const cell = first + (place % count);
      (cells[cell] ??= []).push(item);
      folds[item] = cell % FOLDS;
    });
  }
  return { folds, cells };
}
