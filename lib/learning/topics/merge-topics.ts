import { sum } from "@/lib/numerics/vectors";
import { rowOf } from "./model";

interface Group {
  counts: Float32Array;
  fit: number;
  /** The log likelihood that a merger with each other group would lose. */
  losses: Map<Group, number>;
}

/** The log likelihood of some counts under their own frequencies. */
function ownFit(counts: Float32Array): number {
  let fit = 0;
  for (const count of counts) if (count > 0) fit += count * Math.log(count);
  const total = sum(counts);
  return total > 0 ? fit - total * Math.log(total) : 0;
}

function together(first: Group, second: Group): Float32Array {
  return first.counts.map((count, word) => count + second.counts[word]);
}

/** Merges the pair of topics that differ least, until `wanted` are left. Gives their word counts. */
export function mergeTopics(
  topicCounts: Float32Array,
  wordCount: number,
  wanted: number,
): Float32Array[] {
  const groups = new Set<Group>();
  const add = (counts: Float32Array): void => {
    const group: Group = { counts, fit: ownFit(counts), losses: new Map() };
    for (const other of groups)
      group.losses.set(other, group.fit + other.fit - ownFit(together(group, other)));
    groups.add(group);
  };
  for (let topic = 0; topic * wordCount < topicCounts.length; topic++)
    add(rowOf(topicCounts, topic, wordCount));

  while (groups.size > wanted) {
    const pairs = [...groups].flatMap((group) =>
      [...group.losses]
        .filter(([other]) => groups.has(other))
        .map(([other, loss]) => ({ group, other, loss })),
    );
    const { group, other } = pairs.reduce((best, pair) => (pair.loss < best.loss ? pair : best));
    groups.delete(group);
    groups.delete(other);
    add(together(group, other));
  }
  return [...groups].map(({ counts }) => counts);
}
