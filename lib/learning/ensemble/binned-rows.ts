import type { Random } from "@/lib/numerics/random";

/** A variable whose values are levels. The levels of all fields share one numbering. */
export interface Field {
  firstLevel: number;
  levelCount: number;
  firstSlot: number;
  /** More than one for a set, such as the judges of a panel. A row holds no level twice. */
  slotCount: number;
  isOrdered: boolean;
}

export type FieldShape = Pick<Field, "levelCount" | "slotCount" | "isOrdered">;

export interface Layout {
  fields: Field[];
  /** Slots in a row. */
  width: number;
  levelCount: number;
}

export interface BinnedRows extends Layout {
  count: number;
  /** The level in each slot, row after row. */
  levels: Int32Array;
}

/** A field's own levels, from 0, with `slotCount` of them for each item. */
export interface BinnedColumn extends FieldShape {
  levels: Int32Array;
}

/** Predicts for rows that have the layout of those it was fitted to. */
export type Model = (rows: BinnedRows) => Float64Array;

/** Fits by least squares. The targets should have a mean near zero. */
export type Learner = (
  rows: BinnedRows,
  targets: Float64Array,
  random: Random,
) => Model | Promise<Model>;

export function indices(count: number): Int32Array {
  const all = new Int32Array(count);
  for (let index = 0; index < count; index++) all[index] = index;
  return all;
}

export function pick(values: Float64Array, items: Int32Array): Float64Array {
  const picked = new Float64Array(items.length);
  for (let at = 0; at < items.length; at++) picked[at] = values[items[at]];
  return picked;
}

/** Sets columns side by side. Row `r` takes from each column its item `items[r]`. */
export function binnedRows(parts: { column: BinnedColumn; items: Int32Array }[]): BinnedRows {
  const count = parts[0].items.length;
  const width = parts.reduce((sum, { column }) => sum + column.slotCount, 0);
  const levels = new Int32Array(count * width);
  const fields: Field[] = [];
  let firstLevel = 0;
  let firstSlot = 0;
  for (const { column, items } of parts) {
    const { levelCount, slotCount, isOrdered, levels: own } = column;
    fields.push({ firstLevel, levelCount, firstSlot, slotCount, isOrdered });
    for (let row = 0; row < count; row++) {
      for (let slot = 0; slot < slotCount; slot++) {
        levels[row * width + firstSlot + slot] = firstLevel + own[items[row] * slotCount + slot];
      }
    }
    firstLevel += levelCount;
    firstSlot += slotCount;
  }
  return { fields, width, levelCount: firstLevel, count, levels };
}

export function pickRows(rows: BinnedRows, items: Int32Array): BinnedRows {
  const { width } = rows;
  const levels = new Int32Array(items.length * width);
  for (let row = 0; row < items.length; row++) {
    for (let slot = 0; slot < width; slot++) {
      levels[row * width + slot] = rows.levels[items[row] * width + slot];
    }
  }
  return { ...rows, count: items.length, levels };
}
