import { addScaled, addTo, sum } from "@/lib/numerics/vectors";
import type { TopicFit } from "./fit-topics";
import { rowOf } from "./model";

/** A word that is commoner somewhere than elsewhere. */
export interface RaisedWord {
  word: number;
  /** In log frequency. */
  deviation: number;
  /** The deviation times the root of the independent uses behind it: about its standard errors. */
  strength: number;
}

/** The strongest first. By deviation alone, rare words would lead on a handful of uses. */
function ranked(
  deviations: Iterable<[number, number]>,
  usesOf: (word: number) => number,
): RaisedWord[] {
  const raised = [];
  for (const [word, deviation] of deviations) {
    if (deviation > 0)
      raised.push({ word, deviation, strength: deviation * Math.sqrt(usesOf(word)) });
  }
  return raised.sort((a, b) => b.strength - a.strength);
}

export function wordsOfTopic({ model, evidence }: TopicFit, topic: number): RaisedWord[] {
  const width = model.background.length;
  return ranked(
    rowOf(model.topics, topic, width).entries(),
    (word) => evidence.topicCounts[topic * width + word],
  );
}

/**
 * A region's or period's deviations, against the mean of the others' by their sizes. None is more
 * than the plain counts bear out, as it could be where a topic means another thing in each period.
 */
export function wordsOfLabel(
  { model, evidence }: TopicFit,
  kind: "regions" | "periods",
  label: number,
): RaisedWord[] {
  const { periodCount, background } = model;
  const width = background.length;
  const [uses, otherUses, otherDeviations] = [0, 1, 2].map(() => new Float64Array(width));
  model.interactions.forEach((_, cell) => {
    const own = kind === "regions" ? Math.floor(cell / periodCount) : cell % periodCount;
    const counts = rowOf(evidence.cellCounts, cell, width);
    addTo(own === label ? uses : otherUses, counts);
    if (own !== label)
      addScaled(otherDeviations, sum(counts), Float64Array.from(rowOf(model[kind], own, width)));
  });
  const [size, otherSize] = [sum(uses), sum(otherUses)];
  const contrasts = rowOf(model[kind], label, width).map((deviation, word) =>
    Math.min(
      deviation - otherDeviations[word] / otherSize,
      Math.log(uses[word] / size / ((otherUses[word] + 0.5) / otherSize)),
    ),
  );
  return ranked(contrasts.entries(), (word) => uses[word] / evidence.dispersions[word]);
}

/** The interaction alone: what a topic says in one cell beyond its region's and period's ways. */
export function wordsOfInteraction(
  { model, evidence }: TopicFit,
  cell: number,
  topic: number,
  frequencies: Float32Array,
): RaisedWord[] {
  const width = model.background.length;
  const { places, values } = model.interactions[cell];
  const own = [...places.keys()].filter((at) => Math.floor(places[at] / width) === topic);
  const size = evidence.sizes[cell * model.topicCount + topic];
  return ranked(
    own.map((at) => [places[at] % width, values[at]]),
    (word) => (size * frequencies[topic * width + word]) / evidence.dispersions[word],
  );
}
