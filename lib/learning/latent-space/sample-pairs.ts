import type { Random } from "@/lib/numerics/random";

/** Each band of gaps is wider than the last by this share of the gap at which it starts. */
const BAND_GROWTH = 0.2;

export interface PairVisitor {
  addPair(sender: number, receiver: number, weight: number): unknown;
}

/**
 * Visits a weighted sample of pairs, whose sum estimates the sum over all pairs without bias.
 * With the nodes in a ring, it draws one gap from each band of gaps, and takes every pair that far
 * apart. If neighbours in `ring` are near in space, the pairs that matter most are taken in full.
 */
export function samplePairs(ring: Int32Array, random: Random, visitor: PairVisitor): void {
  const size = ring.length;
  const widestGap = size >> 1;
  for (let from = 1, width; from <= widestGap; from += width) {
    width = Math.min(Math.ceil(from * BAND_GROWTH), widestGap + 1 - from);
    const gap = from + random.below(width);
    // Halfway round the ring, each pair comes up from both of its ends.
    const weight = 2 * gap === size ? width / 2 : width;
    for (let at = 0, other = gap; at < size; at++, other++) {
      if (other === size) other = 0;
      const first = ring[at];
      const second = ring[other];
      visitor.addPair(Math.max(first, second), Math.min(first, second), weight);
    }
  }
}
