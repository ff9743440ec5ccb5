import { sum } from "../vectors";

/** Past this lag, summing products directly costs more than starting again on block means. */
const LONGEST_LAG = 256;
const BLOCK = 8;
const SHORTEST_HALF = 4;

/** One series of draws, cut into half chains: R-hat and effective size (Vehtari et al., 2021, section 3). */
export class SplitChains {
  private readonly centred: Float64Array;
  private readonly means: Float64Array;
  private withinVariance = 0;
  private pooledVariance = 0;

  /** Each half chain is `length` draws of the series, from one of the `starts`. */
  constructor(
    private readonly starts: number[],
    private readonly length: number,
  ) {
    this.centred = new Float64Array(starts.length * length);
    this.means = new Float64Array(starts.length);
  }

  /** For chains laid end to end. Those longer than the shortest lose draws from their middle. */
  static ofLengths(lengths: number[]): SplitChains {
    const half = Math.floor(Math.min(...lengths) / 2);
    let end = 0;
    const starts = lengths.flatMap((length) => [end, (end += length) - half]);
    return new SplitChains(starts, half);
  }

  load(series: Float64Array): this {
    const { starts, length, centred, means } = this;
    let squares = 0;
    for (let half = 0; half < starts.length; half++) {
      means[half] = sum(series, starts[half], starts[half] + length) / length;
      squares += centre(series, starts[half], length, means[half], centred, half * length);
    }
    const grandMean = sum(means) / means.length;
    const between = centre(means, 0, means.length, grandMean, new Float64Array(means.length), 0);
    this.withinVariance = squares / (starts.length * (length - 1));
    this.pooledVariance = squares / centred.length + between / (means.length - 1);
    return this;
  }

  rhat(): number {
    if (this.length < SHORTEST_HALF) return Infinity;
    return this.pooledVariance === 0 ? 1 : Math.sqrt(this.pooledVariance / this.withinVariance);
  }

  /** Sums pairs of autocorrelations while they stay positive, and never lets them rise (Geyer, 1992). */
  effectiveSize(): number {
    const count = this.centred.length;
    if (this.length < SHORTEST_HALF) return 0;
    if (this.pooledVariance === 0) return count;
    let pair = 1 + this.autocorrelation(1);
    let correlationTime = -1;
    for (let lag = 2; pair > 0; lag += 2) {
      if (lag > LONGEST_LAG) return this.effectiveSizeFromBlocks();
      correlationTime += 2 * pair;
      if (lag > this.length - 4) break;
      const even = this.autocorrelation(lag);
      pair = Math.min(pair, even + this.autocorrelation(lag + 1));
      if (pair <= 0) correlationTime += Math.max(even, 0);
    }
    return count / Math.max(correlationTime, Math.LN10 / Math.log(count));
  }

  private autocorrelation(lag: number): number {
    const { centred, length } = this;
    let products = 0;
    for (let start = 0; start < centred.length; start += length) {
      products += laggedProducts(centred, start, start + length - lag, lag);
    }
    return 1 - (this.withinVariance - products / centred.length) / this.pooledVariance;
  }

  /** Block means have the same grand mean, and so the same Monte Carlo variance. */
  private effectiveSizeFromBlocks(): number {
    const { centred, length, means } = this;
    const blockCount = Math.floor(length / BLOCK);
    const series = Float64Array.from({ length: means.length * blockCount }, (_, index) => {
      const half = Math.floor(index / blockCount);
      const start = half * length + (index % blockCount) * BLOCK;
      return means[half] + sum(centred, start, start + BLOCK) / BLOCK;
    });
    const starts = this.starts.map((_, half) => half * blockCount);
    const blocks = new SplitChains(starts, blockCount).load(series);
    return (blocks.effectiveSize() * this.pooledVariance) / blocks.pooledVariance;
  }
}

/** Copies values less their mean, and returns the sum of their squares. */
export function centre(
  values: Float64Array,
  start: number,
  count: number,
  mean: number,
  target: Float64Array,
  targetStart: number,
): number {
  let squares = 0;
  for (let index = 0; index < count; index++) {
    const offset = values[start + index] - mean;
    target[targetStart + index] = offset;
    squares += offset * offset;
  }
  return squares;
}

function laggedProducts(values: Float64Array, start: number, end: number, lag: number): number {
  let total = 0;
  for (let index = start; index < end; index++) total += values[index] * values[index + lag];
  return total;
}
