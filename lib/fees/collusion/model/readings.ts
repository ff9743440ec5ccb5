import type { Layout } from "./layout";

/** What each rating says, given how coarsely its ballot was filled in. */
export interface Readings {
  logScore: Float64Array;
  roundingVariance: Float64Array;
  /** 1 where `logScore` is only an upper bound. */
  isBound: Uint8Array;
}

/** Rounds each score to its ballot's grid, so a simulated ballot is as coarse as the real one. */
export function readScores(layout: Layout, scores: ArrayLike<number>): Readings {
  const logScore = new Float64Array(layout.cellCount);
  const roundingVariance = new Float64Array(layout.cellCount);
  const isBound = new Uint8Array(layout.cellCount);
  for (let cell = 0; cell < layout.cellCount; cell++) {
    const { step, floor } = layout.grids[layout.ballotOf[cell]];
    if (scores[cell] < floor) {
      logScore[cell] = Math.log(floor);
      isBound[cell] = 1;
    } else if (step > 0) {
      const steps = Math.max(1, Math.round(scores[cell] / step));
      logScore[cell] = Math.log(steps * step);
      roundingVariance[cell] = 1 / (12 * steps * steps);
    } else {
      logScore[cell] = Math.log(scores[cell]);
    }
  }
  return { logScore, roundingVariance, isBound };
}
