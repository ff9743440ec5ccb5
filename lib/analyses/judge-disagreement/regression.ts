import { factorCholesky, solveCholesky } from "@/lib/numerics/cholesky";
import { addScaled, dot } from "@/lib/numerics/vectors";
import type { Estimate } from "../findings";
import { centredWithin } from "./court";

const NORMAL_95 = 1.959964;
const JITTER = 1e-8;

/** The estimate where the data cannot make a comparison at all. */
const UNKNOWN: Estimate = { estimate: 0, interval: [-1, 1] };

export interface Sample {
  values: Float64Array;
  /** The cases of each fixed effect. */
  cells: number[][];
  /** What the standard errors are multiplied by. */
  widening: number;
}

/**
 * Regresses the values on indicators of the bins, with fixed effects. Each contrast has a weight
 * for each bin, and they sum to zero.
 */
export function binContrasts(sample: Sample, bins: Int32Array, contrasts: number[][]): Estimate[] {
  const { cells } = sample;
  const size = contrasts[0].length;
  const products = new Float64Array(size * size);
  for (const cell of cells) {
    const counts = new Float64Array(size);
    for (const item of cell) counts[bins[item]]++;
    counts.forEach((count, bin) => {
      products[bin * size + bin] += count;
      addScaled(products.subarray(bin * size, (bin + 1) * size), -count / cell.length, counts);
    });
  }
  const isCompared = contrasts[0].map((_, bin) => products[bin * size + bin] > JITTER);
  // The bins' common level is not identified, and adding a constant pins it.
  const factor = products.map((value, at) => value + 1 + (at % (size + 1) === 0 ? JITTER : 0));
  factorCholesky(factor, size);
  const byCase = (byBin: Float64Array): Float64Array => {
    solveCholesky(factor, size, byBin);
    return centredWithin(
      cells,
      new Float64Array(bins.length).map((_, item) => byBin[bins[item]]),
    );
  };

  const residuals = centredWithin(cells, sample.values);
  const sums = new Float64Array(size);
  bins.forEach((bin, item) => (sums[bin] += residuals[item]));
  addScaled(residuals, -1, byCase(sums));
  return contrasts.map((weights) =>
    weights.some((weight, bin) => weight !== 0 && !isCompared[bin])
      ? UNKNOWN
      : robustEstimate(sample, byCase(Float64Array.from(weights)), residuals, size - 1),
  );
}

/** The slope of the values on one variable, with fixed effects. */
export function slope(sample: Sample, variable: Float64Array): Estimate {
  const centred = centredWithin(sample.cells, variable);
  const spread = dot(centred, centred);
  if (spread < JITTER) return UNKNOWN;
  const influences = centred.map((value) => value / spread);
  const residuals = centredWithin(sample.cells, sample.values);
  addScaled(residuals, -dot(influences, sample.values), centred);
  return robustEstimate(sample, influences, residuals, 1);
}

/** White's variance (HC1), or the classical one if that is larger: White's fails in small bins. */
function robustEstimate(
  { values, cells, widening }: Sample,
  influences: Float64Array,
  residuals: Float64Array,
  parameters: number,
): Estimate {
  const freedom = values.length - cells.length - parameters;
  if (freedom <= 0) return UNKNOWN;
  const parts = influences.map((influence, item) => influence * residuals[item]);
  const white = dot(parts, parts) * values.length;
  const classical = dot(influences, influences) * dot(residuals, residuals);
  const margin = widening * NORMAL_95 * Math.sqrt(Math.max(white, classical) / freedom);
  const estimate = dot(influences, values);
  return { estimate, interval: [estimate - margin, estimate + margin] };
}
