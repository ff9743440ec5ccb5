import type { Estimate } from "../findings";
import { binContrasts, type Sample } from "./regression";

const TAILS = [0.1, 0.05, 0.04, 0.03, 0.02, 0.01];
const BIN_COUNTS = [2, 3, 4, 5, 10, 15, 20, 30, 50];
/** Fixed beforehand, since the largest of several estimates would overstate. */
export const HEADLINE_BINS = 20;

export interface Effects {
  /** The second to fifth, against the first. */
  quintiles: Estimate[];
  extremes: (Estimate & { tail: number })[];
  reassigned: Estimate;
  reassignedByBins: (Estimate & { bins: number })[];
}

export function binOf(quantile: number, count: number): number {
  return Math.min(count - 1, Math.floor(quantile * count));
}

function binsOf(quantiles: Float64Array, count: number): Int32Array {
  return new Int32Array(quantiles.length).map((_, item) => binOf(quantiles[item], count));
}

/** No difference between two shares can pass 100%. */
export function bounded({ estimate, interval }: Estimate): Estimate {
  const clamp = (value: number): number => Math.max(-1, Math.min(1, value));
  return { estimate: clamp(estimate), interval: [clamp(interval[0]), clamp(interval[1])] };
}

export function quintileEffects(sample: Sample, quantiles: Float64Array): Estimate[] {
  const contrasts = [1, 2, 3, 4].map((own) => [-1, 0, 0, 0, 0].with(own, 1));
  return binContrasts(sample, binsOf(quantiles, 5), contrasts).map(bounded);
}

export function estimateEffects(sample: Sample, quantiles: Float64Array): Effects {
  const extremes = TAILS.map((tail) => {
    const bins = new Int32Array(quantiles.length).map(
      (_, item) => Number(quantiles[item] >= tail) + Number(quantiles[item] > 1 - tail),
    );
    return { tail, ...bounded(binContrasts(sample, bins, [[-1, 0, 1]])[0]) };
  });
  const reassignedWith = (bins: number): Estimate => {
    // The mean over all pairs of bins of the higher less the lower, and zero for a bin with itself.
    const weights = Array.from(
      { length: bins },
      (_, bin) => (2 * (2 * bin + 1 - bins)) / (bins * bins),
    );
    return bounded(binContrasts(sample, binsOf(quantiles, bins), [weights])[0]);
  };
  return {
    quintiles: quintileEffects(sample, quantiles),
    extremes,
    reassigned: reassignedWith(HEADLINE_BINS),
    reassignedByBins: BIN_COUNTS.map((bins) => ({ bins, ...reassignedWith(bins) })),
  };
}
