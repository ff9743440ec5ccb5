import type { Random } from "@/lib/numerics/random";
import { indexOfLargest } from "@/lib/numerics/vectors";

/** For each position, the names of the features that hold there. */
export type Sequence = string[][];

export interface TaggedSequence {
  features: Sequence;
  /** From 0. */
  tags: number[];
}

export type SequenceTagger = (features: Sequence) => number[];

const MARGIN = 5;

/** An averaged structured perceptron with Viterbi decoding (Collins, 2002). */
export function trainSequenceTagger(
  examples: TaggedSequence[],
  { tagCount, epochs }: { tagCount: number; epochs: number },
  random: Random,
): SequenceTagger {
  // The first rows of the weights are for the tag before, or for there being none.
  const rowOf = new Map<string, number>();
  const firstRow = tagCount + 1;
  const encoded = examples.map(({ features, tags }) => ({
    tags,
    rows: features.map((names) =>
      names.map((name) => rowOf.get(name) ?? rowOf.set(name, firstRow + rowOf.size).get(name)!),
    ),
  }));
  const weights = new Float64Array((firstRow + rowOf.size) * tagCount);
  const timedChanges = new Float64Array(weights.length);
  let step = 1;

  function change(rows: number[][], tags: number[], amount: number): void {
    tags.forEach((tag, position) => {
      for (const row of [tags[position - 1] ?? tagCount, ...rows[position]]) {
        weights[row * tagCount + tag] += amount;
        timedChanges[row * tagCount + tag] += amount * step;
      }
    });
  }

  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { rows, tags } of random.shuffle(encoded)) {
      const guess = bestTags(rows, weights, tagCount, tags);
      if (guess.some((tag, position) => tag !== tags[position])) {
        change(rows, tags, 1);
        change(rows, guess, -1);
      }
      step++;
    }
  }
  const averaged = weights.map((weight, index) => weight - timedChanges[index] / step);
  return (features) =>
    bestTags(
      features.map((names) => names.flatMap((name) => rowOf.get(name) ?? [])),
      averaged,
      tagCount,
    );
}

/** In training, wrong tags get a head start, so that the right ones learn to win clearly. */
function bestTags(
  rows: number[][],
  weights: Float64Array,
  tagCount: number,
  truth?: number[],
): number[] {
  const scores: number[] = [];
  const cameFrom: number[] = [];
  for (let position = 0; position < rows.length; position++) {
    for (let tag = 0; tag < tagCount; tag++) {
      let best = position === 0 ? weights[tagCount * tagCount + tag] : -Infinity;
      let from = 0;
      for (let before = 0; position > 0 && before < tagCount; before++) {
        const score = scores[(position - 1) * tagCount + before] + weights[before * tagCount + tag];
        if (score > best) [best, from] = [score, before];
      }
      for (const row of rows[position]) best += weights[row * tagCount + tag];
      scores.push(truth && truth[position] !== tag ? best + MARGIN : best);
      cameFrom.push(from);
    }
  }
  const last = scores.slice(-tagCount);
  const tags = new Array<number>(rows.length);
  let tag = indexOfLargest(last);
  for (let position = rows.length - 1; position >= 0; position--) {
    tags[position] = tag;
    tag = cameFrom[position * tagCount + tag];
  }
  return tags;
}
