import { normalQuantile } from "@/lib/numerics/diagnostics/normal-quantile";

/** A factor, where 1 is no bias, with its 95% interval. */
export interface Estimate {
  estimate: number;
  interval: [number, number];
}

export type Verdict = "above" | "below" | "no-sign" | "too-thin";

/** An interval that allows a bias of this size and also none at all settles nothing. */
const MATERIAL_BIAS = 1.5;

export function verdictOf(factor: Estimate | null): Verdict {
  if (!factor) return "too-thin";
  const [low, high] = factor.interval;
  if (low > 1) return "above";
  if (high < 1) return "below";
  return low > 1 / MATERIAL_BIAS && high < MATERIAL_BIAS ? "no-sign" : "too-thin";
}

/** The 97.5% point of Student's t, within 1% from three degrees of freedom (Abramowitz and Stegun 26.7.5). */
export function criticalValue(freedom: number): number {
  const z = normalQuantile(0.975);
  const square = z * z;
  const first = (square + 1) / 4;
  const second = ((5 * square + 16) * square + 3) / 96;
  const third = (((3 * square + 19) * square + 17) * square - 15) / 384;
  return z * (1 + (first + (second + third / freedom) / freedom) / freedom);
}
