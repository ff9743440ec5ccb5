/** An upload travels, and is stored, in pieces of this size: no request is then large. */
export const CHUNK_BYTES = 4 * 1024 * 1024;

export function chunkCount(size: number): number {
  return Math.ceil(size / CHUNK_BYTES);
}
