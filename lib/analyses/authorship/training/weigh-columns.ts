import type { SparseRows } from "@/lib/learning/sparse-rows";
import { damp, expectedCount, RAREST_CLASS, rateClassOf } from "../style/expected-counts";
import type { Columns } from "../style/scorer";

const BURST_POWER = 0.7;
/** Keeps a feature that hardly varies from being blown up. */
const VARIANCE_FLOOR = 1e-3;

interface Tallies {
  opinions: Float64Array;
  uses: Float64Array;
  sums: Float64Array;
  squares: Float64Array;
}

function tally({ width, starts, columns, values }: SparseRows, members: number[]): Tallies {
  const [opinions, uses, sums, squares] = [0, 0, 0, 0].map(() => new Float64Array(width));
  for (const row of members) {
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
      const column = columns[at];
      const damped = damp(values[at]);
      opinions[column]++;
      uses[column] += values[at];
      sums[column] += damped;
      squares[column] += damped * damped;
    }
  }
  return { opinions, uses, sums, squares };
}

/**
 * A habit is spread evenly over opinions, while a subject's words come in bursts. This falls from 1
 * as a feature's uses exceed those that a Poisson law would give one found in as many opinions.
 */
function evenness(found: number, uses: number, opinionCount: number): number {
  const expected = -opinionCount * Math.log(1 - found / (opinionCount + 1));
  // The law says little of a feature that nearly every opinion has.
  const power = 1 - found / opinionCount;
  return expected < uses ? Math.exp(power * Math.log(expected / uses)) : 1;
}

/** Scales and means for the features, from the rows of each class of length, whoever wrote them. */
export function weighColumns(
  counts: SparseRows,
  byLength: Map<number, number[]>,
  tokenTotal: number,
): Required<Columns<Float64Array>> {
  const members = [...byLength.values()].flat();
  const { opinions, uses, sums, squares } = tally(counts, members);
  const classes = [...byLength].map(([lengthClass, { length }]) => ({ lengthClass, length }));
  const [scales, means, rateClasses] = [0, 0, 0].map(() => new Float64Array(counts.width));
  for (let column = 0; column < counts.width; column++) {
    rateClasses[column] = RAREST_CLASS;
    if (opinions[column] < 2) continue;
    const even = evenness(opinions[column], uses[column], members.length);
    const mean = sums[column] / members.length;
    const deviation = Math.sqrt(squares[column] / members.length - mean * mean + VARIANCE_FLOOR);
    // Scaling only halfway to unit variance spares the noisy rare features.
    scales[column] = Math.exp(BURST_POWER * Math.log(even)) / Math.sqrt(deviation);
    rateClasses[column] = rateClassOf((even * uses[column]) / tokenTotal);
    let expected = 0;
    for (const { lengthClass, length } of classes) {
      expected += length * expectedCount(rateClasses[column], lengthClass);
    }
    means[column] = (scales[column] * sums[column]) / expected;
  }
  return { scales, means, rateClasses };
}
