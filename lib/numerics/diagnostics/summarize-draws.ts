import { sum } from "../vectors";
import { BucketSorter } from "./bucket-sorter";
import { NormalScores } from "./normal-scores";
import { sortedQuantile } from "./quantile";
import { centre, SplitChains } from "./split-chains";

export interface DrawSummary {
  mean: number;
  standardDeviation: number;
  median: number;
  /** The central 95% of the draws. */
  interval: [number, number];
  /** The Monte Carlo standard error of the mean. */
  simulationError: number;
  /** Rank-normalised split R-hat: the worse of location and spread. Infinite for too few draws. */
  rhat: number;
  bulkEss: number;
  /** The lesser effective size of the 5% and 95% quantiles. */
  tailEss: number;
}

/**
 * Summarises each quantity as Vehtari et al. (2021) do. A chain holds one row of `width`
 * quantities after another, and chains may differ in length.
 */
export function summarizeDraws(chains: Float64Array[], width: number): DrawSummary[] {
  const lengths = chains.map((chain) => chain.length / width);
  const count = sum(lengths);
  const values = new Float64Array(count);
  const series = new Float64Array(count);
  const sorter = new BucketSorter(count);
  const scores = new NormalScores(count);
  const halves = SplitChains.ofLengths(lengths);
  const { sorted, origins } = sorter;

  function quantileEss(probability: number): number {
    markAtMost(sortedQuantile(sorted, probability), sorted, origins, series);
    return halves.load(series).effectiveSize();
  }

  return Array.from({ length: width }, (_, column): DrawSummary => {
    let filled = 0;
    for (const chain of chains) filled = copyColumn(chain, column, width, values, filled);
    const mean = sum(values) / count;
    if (!Number.isFinite(mean))
      throw new RangeError(`Quantity ${column} has a draw that is not finite.`);
    const squares = centre(values, 0, count, mean, series, 0);
    const standardDeviation = Math.sqrt(squares / Math.max(count - 1, 1));
    const meanEss = halves.load(series).effectiveSize();

    sorter.sort(values);
    const median = sortedQuantile(sorted, 0.5);
    scores.ofValues(sorted, origins, series);
    const locationRhat = halves.load(series).rhat();
    const bulkEss = halves.effectiveSize();
    scores.ofDistances(sorted, origins, median, series);
    const spreadRhat = halves.load(series).rhat();

    return {
      mean,
      standardDeviation,
      median,
      interval: [sortedQuantile(sorted, 0.025), sortedQuantile(sorted, 0.975)],
      simulationError: standardDeviation / Math.sqrt(Math.max(meanEss, 1)),
      rhat: Math.max(locationRhat, spreadRhat),
      bulkEss,
      tailEss: Math.min(quantileEss(0.05), quantileEss(0.95)),
    };
  });
}

function copyColumn(
  chain: Float64Array,
  column: number,
  width: number,
  target: Float64Array,
  filled: number,
): number {
  for (let index = column; index < chain.length; index += width) target[filled++] = chain[index];
  return filled;
}

function markAtMost(
  limit: number,
  sorted: Float64Array,
  origins: Int32Array,
  marks: Float64Array,
): void {
  const isLow = limit < sorted[sorted.length >> 1];
  // Only the short side is visited.
  marks.fill(isLow ? 0 : 1);
  if (isLow) for (let rank = 0; sorted[rank] <= limit; rank++) marks[origins[rank]] = 1;
  else for (let rank = sorted.length - 1; sorted[rank] > limit; rank--) marks[origins[rank]] = 0;
}
