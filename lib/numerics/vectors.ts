export function dot(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < first.length; at++) total += first[at] * second[at];
  return total;
}

/** Adds `factor` times `source` to `target`. */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * source[at];
}

export function scale(target: Float64Array, factor: number): void {
  for (let at = 0; at < target.length; at++) target[at] *= factor;
}

export function sum(values: ArrayLike<number>, start = 0, end = values.length): number {
  let total = 0;
  for (let at = start; at < end; at++) total += values[at];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

export function concatenate(parts: Float64Array[]): Float64Array {
  const whole = new Float64Array(sum(parts.map(({ length }) => length)));
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}

export function addTo(target: Float32Array | Float64Array, source: ArrayLike<number>): void {
  for (let at = 0; at < target.length; at++) target[at] += source[at];
}

export function indexOfLargest(values: ArrayLike<number>): number {
  let largest = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[largest]) largest = at;
  return largest;
}
