import { cellFactors, cellFrequencies, rowOf, topicFactors } from "@/lib/learning/topics/model";
import {
  wordsOfInteraction,
  wordsOfLabel,
  wordsOfTopic,
} from "@/lib/learning/topics/word-strengths";

/** A model with Zipf's background and a few deviations of each kind, at random words. */
export function plantModel({ topicCount, wordCount, regionCount, periodCount }, random) {
  const draw = (count, low, high) =>
    random
      .shuffle([...Array(wordCount).keys()])
      .slice(0, count)
      .map((word) => [word, low + (high - low) * random.uniform()]);
  const matrix = (rows, ...planting) => {
    const deviations = new Float32Array(rows * wordCount);
    for (let row = 0; row < rows; row++) {
      for (const [word, value] of draw(...planting)) deviations[row * wordCount + word] = value;
    }
    return deviations;
  };
  const interactions = Array.from({ length: regionCount * periodCount }, () => {
    const planted = [...Array(topicCount).keys()].flatMap((topic) =>
      draw(3, 1.5, 3.5).map(([word, value]) => [topic * wordCount + word, value]),
    );
    return {
      places: Int32Array.from(planted, ([place]) => place),
      values: Float32Array.from(planted, ([, value]) => value),
    };
  });
  return {
    topicCount,
    regionCount,
    periodCount,
    background: Float32Array.from({ length: wordCount }, (_, rank) => 1 / (rank + 50)),
    topics: matrix(topicCount, Math.ceil(wordCount / 40), 1, 4),
    regions: matrix(regionCount, 30, 0.5, 2.5),
    periods: matrix(periodCount, 30, 0.5, 2.5),
    interactions,
  };
}

/**
 * Of the third of each row's planted words with the largest deviations, the share that the fit
 * lists for that row, in a list only as long as the number planted.
 */
function recovered(rows) {
  const found = rows.flatMap(([planted, raised]) => {
    const listed = raised.slice(0, planted.length).map(({ word }) => word);
    const strongest = planted.sort((a, b) => b[1] - a[1]).slice(0, Math.ceil(planted.length / 3));
    return strongest.map(([word]) => listed.includes(word));
  });
  return found.filter(Boolean).length / found.length;
}

/** Each planted topic is paired with a fitted one of its own, the closest pairs first. */
export function recovery(truth, fit) {
  const width = truth.background.length;
  const upTo = (count) => [...Array(count).keys()];
  const planted = (kind, row) =>
    [...rowOf(truth[kind], row, width).entries()].filter(([, value]) => value > 0);
  const topics = upTo(truth.topicCount);
  const listed = topics.map((topic) => wordsOfTopic(fit, topic));
  const closeness = topics.flatMap((topic) =>
    topics.map((other) => [topic, other, recovered([[planted("topics", topic), listed[other]]])]),
  );
  const partner = new Map();
  for (const [topic, other] of closeness.sort((a, b) => b[2] - a[2])) {
    if (!partner.has(topic) && ![...partner.values()].includes(other)) partner.set(topic, other);
  }

  const [ofTopics, ofCells] = [topicFactors(fit.model), cellFactors(fit.model)];
  const interactions = truth.interactions.flatMap(({ places, values }, cell) => {
    const { frequencies } = cellFrequencies(
      ofTopics,
      rowOf(ofCells, cell, width),
      fit.model.interactions[cell],
    );
    return topics.map((topic) => [
      [...places.keys()]
        .filter((at) => Math.floor(places[at] / width) === topic)
        .map((at) => [places[at] % width, values[at]]),
      wordsOfInteraction(fit, cell, partner.get(topic), frequencies),
    ]);
  });
  const labels = (kind, count) =>
    upTo(count).map((row) => [planted(kind, row), wordsOfLabel(fit, kind, row)]);
  const kinds = {
    topics: topics.map((topic) => [planted("topics", topic), listed[partner.get(topic)]]),
    regions: labels("regions", truth.regionCount),
    periods: labels("periods", truth.periodCount),
    interactions,
  };
  const all = Object.values(kinds).flat();
  return Object.fromEntries(
    Object.entries({ ...kinds, all }).map(([kind, rows]) => [kind, recovered(rows)]),
  );
}
