import { cellFactors, cellFrequencies, rowOf, topicFactors } from "@/lib/learning/topics/model";
import { wordsOfInteraction, wordsOfTopic } from "@/lib/learning/topics/word-strengths";
import { ON_TOPIC_SHARE, type TopicDetail } from "../page-data";
import { countOpinionsUsing, meanShare, rounded, type Study } from "./study";

const TYPICAL_OPINIONS = 6;
/** Added to an opinion's length, so that a short order does not lead by chance. */
const LENGTH_ADDED = 200;
const LEADING_WORDS = 100;
const COMMON_WORDS = 200;
const INTERACTIONS_A_CELL = 8;

export function typicalOpinions({ fit, fitted, shares }: Study, topic: number): number[] {
  const typicality = shares.map((own, opinion) => {
    const size = fit.sizes[opinion * fitted.length + fitted[topic]];
    return size > 0 ? size / (size / own[topic] + LENGTH_ADDED) : 0;
  });
  return [...shares.keys()]
    .filter((opinion) => shares[opinion][topic] >= ON_TOPIC_SHARE)
    .sort((a, b) => typicality[b] - typicality[a])
    .slice(0, TYPICAL_OPINIONS);
}

/** What the page needs to compare any two cells within each topic. */
export function topicDetails(study: Study): TopicDetail[] {
  const { corpus, fit, fitted, shares, members } = study;
  const { model, evidence } = fit;
  const width = corpus.words.length;
  const [ofTopics, ofCells] = [topicFactors(model), cellFactors(model)];
  const frequenciesIn = (cell: number): Float32Array =>
    cellFrequencies(ofTopics, rowOf(ofCells, cell, width), model.interactions[cell]).frequencies;

  const chosen = fitted.map((own) => {
    const counts = rowOf(evidence.topicCounts, own, width);
    const common = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, COMMON_WORDS);
    return new Set([
      ...wordsOfTopic(fit, own)
        .slice(0, LEADING_WORDS)
        .map(({ word }) => word),
      ...common,
    ]);
  });
  members.forEach((_, cell) => {
    const frequencies = frequenciesIn(cell);
    fitted.forEach((own, topic) => {
      for (const { word } of wordsOfInteraction(fit, cell, own, frequencies).slice(
        0,
        INTERACTIONS_A_CELL,
      ))
        chosen[topic].add(word);
    });
  });

  const details = chosen.map((words, topic): TopicDetail => ({
    typical: typicalOpinions(study, topic),
    words: [...words].map((word) => ({
      text: corpus.words[word],
      kind: corpus.kinds[word],
      background: rounded(model.background[word]),
    })),
    cells: [],
  }));
  members.forEach((opinions, cell) => {
    const frequencies = frequenciesIn(cell);
    details.forEach(({ cells }, topic) => {
      const onTopic = opinions.filter((opinion) => shares[opinion][topic] >= ON_TOPIC_SHARE);
      const words = onTopic.length > 0 ? [...chosen[topic]] : [];
      const using = countOpinionsUsing(study, onTopic);
      cells.push({
        share: rounded(meanShare(study, topic, opinions)),
        opinions: onTopic.length,
        frequencies: words.map((word) => rounded(frequencies[fitted[topic] * width + word])),
        using: words.map((word) => using[word]),
      });
    });
  });
  return details;
}
