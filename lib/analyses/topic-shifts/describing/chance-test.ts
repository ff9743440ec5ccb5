import type { SparseRows } from "@/lib/learning/sparse-rows";
import { sum } from "@/lib/numerics/vectors";

/** With the threshold below, chance puts about half a word in a list, whatever the vocabulary. */
const WORDS_A_THRESHOLD = 4;

function binomialFit(hits: number, trials: number): number {
  const term = (count: number): number => (count > 0 ? count * Math.log(count / trials) : 0);
  return term(hits) + term(trials - hits);
}

/**
 * Among thousands of words, the prior lets a hundred deviations through by chance. This asks more:
 * that the opinions in which a word is above its usual rate are mostly in the group, by a G-test.
 */
export function chanceTest({
  width,
  starts,
  columns,
  values,
}: SparseRows): (group: number[]) => (word: number) => boolean {
  const usualRates = new Float64Array(width);
  const corpusLength = sum(values);
  columns.forEach((word, at) => (usualRates[word] += values[at] / corpusLength));
  const countHeavy = (opinions: Iterable<number>): Int32Array => {
    const heavy = new Int32Array(width);
    for (const opinion of opinions) {
      const length = sum(values, starts[opinion], starts[opinion + 1]);
      for (let at = starts[opinion]; at < starts[opinion + 1]; at++) {
        if (values[at] > usualRates[columns[at]] * length) heavy[columns[at]]++;
      }
    }
    return heavy;
  };
  const all = starts.length - 1;
  const inAll = countHeavy(starts.subarray(1).keys());
  const threshold = 2 * Math.log(width / WORDS_A_THRESHOLD);

  return (group) => {
    const inGroup = countHeavy(group);
    return (word) => {
      const apart =
        binomialFit(inGroup[word], group.length) +
        binomialFit(inAll[word] - inGroup[word], all - group.length);
      return (
        inGroup[word] * all > inAll[word] * group.length &&
        2 * (apart - binomialFit(inAll[word], all)) > threshold
      );
    };
  };
}
