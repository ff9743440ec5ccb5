import { fitLinearMachine, margin } from "@/lib/learning/linear-machine";
import type { SparseRows } from "@/lib/learning/sparse-rows";
import type { LabelledCounts } from "@/lib/learning/topics/model";
import type { Random } from "@/lib/numerics/random";

const COST = 1;

export interface Label {
  /** For each training row. */
  classes: Int32Array;
  classCount: number;
}

export function labelsOf({
  cells,
  regionCount,
  periodCount,
}: LabelledCounts): [region: Label, period: Label] {
  return [
    { classes: cells.map((cell) => Math.floor(cell / periodCount)), classCount: regionCount },
    { classes: cells.map((cell) => cell % periodCount), classCount: periodCount },
  ];
}

export function classSizes({ classes, classCount }: Label): number[] {
  const sizes = new Array<number>(classCount).fill(0);
  for (const own of classes) sizes[own]++;
  return sizes;
}

/** For each scored row, the margin of each class against the rest. */
export function classMargins(
  features: SparseRows,
  { classes, classCount }: Label,
  training: number[],
  scored: number[],
  random: Random,
): number[][] {
  const machines = Array.from({ length: classCount }, (_, own) =>
    fitLinearMachine(features, training, (row) => classes[row] === own, COST, random),
  );
  return scored.map((row) => machines.map((machine) => margin(machine, features, row)));
}
