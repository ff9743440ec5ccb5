/** "AB12" gives 27. */
export function columnIndex(reference: string): number {
  let column = 0;
  for (let index = 0; reference.charCodeAt(index) >= 65; index++) {
    column = column * 26 + (reference.charCodeAt(index) & 31);
  }
  return Math.max(0, column - 1);
}
