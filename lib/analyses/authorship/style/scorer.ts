import type { SparseRow } from "@/lib/learning/sparse-rows";
import { remember } from "@/lib/multimap";
import { dot, sum } from "@/lib/numerics/vectors";
import { damp, expectedCount, lengthClassOf } from "./expected-counts";

/** What the ridge model makes of a text. */
export interface Reading {
  /** One for each judge, then the term that the text suggests. */
  scores: number[];
  tokenCount: number;
  /** Above 0 if it has more of the features than is usual at its length, as reasoning does. */
  familiarity: number;
}

export interface Columns<Numbers = ArrayLike<number>> {
  scales: Numbers;
  /** Times its expected count, this is a scaled feature's mean. */
  means: Numbers;
  /** A model of version 1 has none, and the same means at every length. */
  rateClasses?: Numbers;
}

export interface Ridge<Numbers = ArrayLike<number>> extends Columns<Numbers> {
  outputs: { intercept: number; weights: Numbers }[];
}

interface Average {
  centre: Float64Array;
  total: number;
  square: number;
  scores: number[];
}

/** The scaled features of an average text. A short one lacks most phrases, whoever wrote it. */
export function centreOf({ means, rateClasses }: Columns, lengthClass: number): Float64Array {
  const centre = new Float64Array(means);
  if (!rateClasses) return centre;
  for (let at = 0; at < centre.length; at++)
    centre[at] *= expectedCount(rateClasses[at], lengthClass);
  return centre;
}

function product(columns: Int32Array, values: Float64Array, weights: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at] * weights[columns[at]];
  return total;
}

/** Scores a text by its direction from the average text of its length. */
export class Scorer {
  private readonly averages = new Map<number, Average>();

  constructor(private readonly ridge: Ridge) {}

  averageAt(tokenCount: number): Average {
    const lengthClass = lengthClassOf(tokenCount);
    return remember(this.averages, lengthClass, () => {
      const centre = centreOf(this.ridge, lengthClass);
      const scores = this.ridge.outputs.map(({ weights }) => dot(centre, weights));
      return { centre, total: sum(centre), square: dot(centre, centre), scores };
    });
  }

  read({ columns, values }: SparseRow, tokenCount: number): Reading {
    const { scales, outputs } = this.ridge;
    const average = this.averageAt(tokenCount);
    const scaled = new Float64Array(values.length);
    let square = average.square;
    for (let at = 0; at < values.length; at++) {
      scaled[at] = damp(values[at]) * scales[columns[at]];
      square += scaled[at] * (scaled[at] - 2 * average.centre[columns[at]]);
    }
    const distance = Math.sqrt(Math.max(1, square));
    const scores = outputs.map(
      ({ intercept, weights }, output) =>
        intercept + (product(columns, scaled, weights) - average.scores[output]) / distance,
    );
    const familiarity = Math.log((1 + sum(scaled)) / (1 + average.total));
    return { scores, tokenCount, familiarity };
  }
}
