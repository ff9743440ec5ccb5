import { type ScaledRows, scaleRows } from "./scaled-rows";
import type { Counts } from "./style-features";

const COUNT_POWER = 0.2;
const BURST_POWER = 0.7;

/** That a writer uses a phrase at all says more than how often. */
export function damp(count: number): number {
  return count === 1 ? 1 : Math.exp(COUNT_POWER * Math.log(count));
}

/**
 * A habit is spread evenly over opinions, while a subject's words come in bursts. A feature's weight
 * falls as its uses exceed those that a Poisson law would give one found in as many opinions.
 */
function evenness(counts: Counts[], width: number): Float64Array {
  const opinions = new Float64Array(width);
  const uses = new Float64Array(width);
  for (const { columns, values } of counts) {
    for (let at = 0; at < columns.length; at++) {
      opinions[columns[at]]++;
      uses[columns[at]] += values[at];
    }
  }
  return opinions.map((found, column) => {
    const expected = -counts.length * Math.log(1 - found / (counts.length + 1));
    // The law says little of a feature that nearly every opinion has.
    const power = BURST_POWER * (1 - found / counts.length);
    return expected < uses[column] ? Math.exp(power * Math.log(expected / uses[column])) : 1;
  });
}

/** Damps the counts in place. Scaling only halfway to unit variance spares the noisy rare features. */
export function weighCounts(counts: Counts[], width: number): ScaledRows {
  const weights = evenness(counts, width);
  for (const { values } of counts) {
    for (let at = 0; at < values.length; at++) values[at] = damp(values[at]);
  }
  return scaleRows(counts, width, (deviation, column) => weights[column] / Math.sqrt(deviation));
}
