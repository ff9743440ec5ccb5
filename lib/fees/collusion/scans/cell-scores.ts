import type { HonestFit } from "../model/honest-fit";

/** Each residual in standard deviations. A rating that was set aside counts as unremarkable. */
export function standardResiduals(fit: HonestFit, aside: Uint8Array = fit.hidden): Float64Array {
  return fit.residual.map((residual, cell) =>
    aside[cell] ? 0 : residual / Math.sqrt(fit.residualVariance(cell)),
  );
}

/** Rough evidence that one rating was raised a lot. It levels off, as honest outliers do occur. */
export function boldScore(z: number): number {
  return Math.max(-4, Math.min(2.4 * z - 2.9, 1.5 + 0.9 * z, 7));
}
