import { sum } from "@/lib/numerics/vectors";
import type { TensorFlow } from "../tensorflow";
import { FactoredFrequencies } from "./expected-counts";
import { type LabelWeights, rowOf, type TopicModel } from "./model";
import type { Unlabelled } from "./unlabelled";

export type CellScore = (document: number, cell: number) => number;

/** What one document's words add up to under each deviation, which the weights do not change. */
interface Sums {
  regions: Float64Array;
  periods: Float64Array;
  interactions: Float64Array;
}

/**
 * The log likelihood of each document in each cell, up to a constant of its own: the variational
 * bound, with its words divided among the topics once, before its cell is known.
 */
export function cellScorer(
  tf: TensorFlow,
  model: TopicModel,
  documents: Unlabelled,
): (weights: LabelWeights) => CellScore {
  const { topicCount, periodCount } = model;
  const sums = sumDeviations(model, documents);
  return (weights) => {
    const logNormalizers = new FactoredFrequencies(tf, model, weights).normalizers.map(Math.log);
    return (document, cell) => {
      const { regions, periods, interactions } = sums[document];
      let score =
        weights[0] * regions[Math.floor(cell / periodCount)] +
        weights[1] * periods[cell % periodCount] +
        interactions[cell];
      for (let topic = 0; topic < topicCount; topic++) {
        score -=
          documents.sizes[document * topicCount + topic] *
          logNormalizers[cell * topicCount + topic];
      }
      return score;
    };
  };
}

function sumDeviations(model: TopicModel, { counts, sizes, frequencies }: Unlabelled): Sums[] {
  const { topicCount, regionCount, periodCount } = model;
  const { starts, columns, values, width } = counts;
  const ofWord = Array.from(
    { length: width },
    (): { cell: number; topic: number; value: number }[] => [],
  );
  model.interactions.forEach(({ places, values: deviations }, cell) => {
    places.forEach((place, at) =>
      ofWord[place % width].push({ cell, topic: Math.floor(place / width), value: deviations[at] }),
    );
  });

  const pulls = new Float64Array(topicCount);
  return Array.from({ length: starts.length - 1 }, (_, row) => {
    const own = rowOf(sizes, row, topicCount);
    const sums = {
      regions: new Float64Array(regionCount),
      periods: new Float64Array(periodCount),
      interactions: new Float64Array(regionCount * periodCount),
    };
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const word = columns[at];
      for (let region = 0; region < regionCount; region++)
        sums.regions[region] += values[at] * model.regions[region * width + word];
      for (let period = 0; period < periodCount; period++)
        sums.periods[period] += values[at] * model.periods[period * width + word];
      if (ofWord[word].length === 0) continue;
      for (let topic = 0; topic < topicCount; topic++)
        pulls[topic] = own[topic] * frequencies[topic * width + word];
      const usesPerPull = values[at] / sum(pulls);
      for (const { cell, topic, value } of ofWord[word])
        sums.interactions[cell] += usesPerPull * pulls[topic] * value;
    }
    return sums;
  });
}
