import { normalQuantile } from "./normal-quantile";

/** Replaces draws by the normal quantiles of their ranks (Vehtari et al., 2021, section 4.1). */
export class NormalScores {
  private readonly byRank: Float64Array;
  private readonly distances: Float64Array;
  private readonly distanceOrigins: Int32Array;

  constructor(private readonly count: number) {
    this.byRank = new Float64Array(count);
    for (let rank = 0; 2 * rank < count; rank++) {
      this.byRank[rank] = this.scoreOf(rank);
      this.byRank[count - 1 - rank] = -this.byRank[rank];
    }
    this.distances = new Float64Array(count);
    this.distanceOrigins = new Int32Array(count);
  }

  /** Writes each draw's score at its origin. Equal draws share their mean rank. */
  ofValues(sorted: Float64Array, origins: Int32Array, scores: Float64Array): void {
    const { count, byRank } = this;
    for (let first = 0; first < count;) {
      let last = first;
      while (last + 1 < count && sorted[last + 1] === sorted[first]) last++;
      const score = last === first ? byRank[first] : this.scoreOf((first + last) / 2);
      for (; first <= last; first++) scores[origins[first]] = score;
    }
  }

  /** The same for the draws' distances from their median, which show chains that differ in spread. */
  ofDistances(
    sorted: Float64Array,
    origins: Int32Array,
    median: number,
    scores: Float64Array,
  ): void {
    this.mergeOutward(sorted, origins, median);
    this.ofValues(this.distances, this.distanceOrigins, scores);
  }

  /** Each half is already in order of distance, so a merge does the work of a second sort. */
  private mergeOutward(sorted: Float64Array, origins: Int32Array, median: number): void {
    const { count, distances, distanceOrigins } = this;
    let low = 0;
    let high = count - 1;
    for (let rank = count - 1; rank >= 0; rank--) {
      const takeLow = +(median - sorted[low] > sorted[high] - median);
      const taken = high + takeLow * (low - high);
      distances[rank] = Math.abs(sorted[taken] - median);
      distanceOrigins[rank] = origins[taken];
      low += takeLow;
      high -= 1 - takeLow;
    }
  }

  private scoreOf(rankFromZero: number): number {
    return normalQuantile((rankFromZero + 0.625) / (this.count + 0.25));
  }
}
