import type { BinnedRows, Field } from "./binned-rows";

/** A field with a coefficient for each level or, given its levels' scores, with one slope. */
export interface Factor {
  field: Field;
  scores?: Float64Array;
}

/** A group of coefficients: a factor, or its product with another. Only the first may be a set. */
export interface Term extends Factor {
  by?: Factor;
}

/** A term's part of the design matrix. Row `r` has `values[r]` in each of its `slotCount` columns. */
export interface Block {
  columnCount: number;
  slotCount: number;
  columns: Int32Array;
  values: Float64Array;
}

/** An ordered field also as a straight line through its levels. */
export function factorsOf(field: Field): Factor[] {
  const { levelCount, isOrdered } = field;
  if (!isOrdered || levelCount < 3) return [{ field }];
  const scores = new Float64Array(levelCount).map((_, level) => (2 * level + 1) / levelCount - 1);
  return [{ field, scores }, { field }];
}

export function blockOf({ field, scores, by }: Term, rows: BinnedRows): Block {
  const { levels, width, count } = rows;
  const { slotCount, firstSlot, firstLevel } = field;
  const stride = by && !by.scores ? by.field.levelCount : 1;
  const columns = new Int32Array(count * slotCount);
  const values = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    const other = by ? levels[row * width + by.field.firstSlot] - by.field.firstLevel : 0;
    const offset = stride > 1 ? other : 0;
    let value = by?.scores ? by.scores[other] : 1;
    for (let slot = 0; slot < slotCount; slot++) {
      const level = levels[row * width + firstSlot + slot] - firstLevel;
      columns[row * slotCount + slot] = scores ? offset : level * stride + offset;
      if (scores) value *= scores[level];
    }
    values[row] = value;
  }
  return { columnCount: (scores ? 1 : field.levelCount) * stride, slotCount, columns, values };
}

/** Each column's product with a vector that has an entry for each row. */
export function columnProducts(block: Block, vector: Float64Array): Float64Array {
  const { slotCount, columns, values } = block;
  const products = new Float64Array(block.columnCount);
  for (let row = 0, at = 0; row < values.length; row++) {
    const product = values[row] * vector[row];
    for (let slot = 0; slot < slotCount; slot++) products[columns[at++]] += product;
  }
  return products;
}

/** Adds the block times the coefficients to `totals`. */
export function addBlock(block: Block, coefficients: Float64Array, totals: Float64Array): void {
  const { slotCount, columns, values } = block;
  for (let row = 0, at = 0; row < values.length; row++) {
    let sum = 0;
    for (let slot = 0; slot < slotCount; slot++) sum += coefficients[columns[at++]];
    totals[row] += values[row] * sum;
  }
}
