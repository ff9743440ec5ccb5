import { sum } from "@/lib/numerics/vectors";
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

/** A region's or period's deviations, against the mean of the others' by their sizes. */
export function wordsOfLabel(
  { model, evidence }: TopicFit,
  kind: "regions" | "periods",
  label: number,
): RaisedWord[] {
  const { periodCount, topicCount, background } = model;
  const width = background.length;
  const uses = new Float64Array(width);
  const others = new Float64Array(width);
  let othersSize = 0;
  model.interactions.forEach((_, cell) => {
    const own = kind === "regions" ? Math.floor(cell / periodCount) : cell % periodCount;
    const size = own === label ? 0 : sum(rowOf(evidence.sizes, cell, topicCount));
    othersSize += size;
    for (let word = 0; word < width; word++) {
      if (own === label) uses[word] += evidence.cellCounts[cell * width + word];
      else others[word] += size * model[kind][own * width + word];
    }
  });
  const contrasts = rowOf(model[kind], label, width).map(
    (deviation, word) => deviation - others[word] / othersSize,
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
