/** Writes the exponentials of `logShares`, scaled to add to one, from `start` on. */
export function writeShares(logShares: Float64Array, target: Float64Array, start: number): void {
  const count = logShares.length;
  let largest = -Infinity;
  for (let firm = 0; firm < count; firm++) largest = Math.max(largest, logShares[firm]);
  let total = 0;
  for (let firm = 0; firm < count; firm++) {
    total += target[start + firm] = Math.exp(logShares[firm] - largest);
  }
  for (let firm = 0; firm < count; firm++) target[start + firm] /= total;
}

export function toShares(logShares: Float64Array): number[] {
  const shares = new Float64Array(logShares.length);
  writeShares(logShares, shares, 0);
  return Array.from(shares);
}
