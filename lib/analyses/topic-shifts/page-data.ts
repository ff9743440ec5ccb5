import type { WordKind } from "./reading/word-kinds";

// What a run stores for its page. The browser loads this file, so it imports only types.

export interface ShownWord {
  text: string;
  kind: WordKind;
}

export interface RaisedShownWord extends ShownWord {
  /** How many times as often as elsewhere. */
  times: number;
}

export interface ShownTopic {
  /** Its leading words, by which a name finds it. */
  key: string;
  name?: string;
  /** Its mean share of an opinion. */
  share: number;
  words: RaisedShownWord[];
}

export interface CategoryShare {
  category: string;
  /** The share of the opinions that the user put in it, and that of the topics matched to it. */
  own: number;
  byTopics: number;
}

export interface Picture {
  regions: string[];
  periods: string[];
  /** The number of opinions in each cell. */
  cellSizes: number[];
  topics: ShownTopic[];
  regionWords: RaisedShownWord[][];
  periodWords: RaisedShownWord[][];
  categories?: CategoryShare[];
}

export interface ShownOpinion {
  title: string;
  year: number;
  cell: number;
  /** Its counted words. */
  length: number;
  topics: [topic: number, share: number][];
}

export interface CorpusIndex {
  words: string[];
  opinions: ShownOpinion[];
  textsInAFile: number;
}

export interface TopicInCell {
  /** The topic's mean share of the cell's opinions. */
  share: number;
  /** The number of them that are on the topic. */
  opinions: number;
  /** For each of the topic's `words`: its fitted frequency, and how many of those opinions use it. */
  frequencies: number[];
  using: number[];
}

export interface TopicDetail {
  typical: number[];
  /** With each word's frequency in the whole corpus. */
  words: (ShownWord & { background: number })[];
  cells: TopicInCell[];
}

/** For each word of its file, pairs of an opinion and its count, in one flat list. */
export type Uses = number[][];

/** An opinion is on a topic that has this much of it. */
export const ON_TOPIC_SHARE = 0.1;
/** A word that is commoner by less than this is not listed as commoner. */
export const LEAST_RATIO = 1.25;
export const WORDS_IN_A_FILE = 32;
export const WORDS_IN_A_LIST = 20;

export const INDEX_FILE = "index.json";
export const topicFile = (topic: number): string => `topic-${topic}.json`;
export const usesFile = (word: number): string => `uses-${Math.floor(word / WORDS_IN_A_FILE)}.json`;
export const textsFile = (opinion: number, textsInAFile: number): string =>
  `texts-${Math.floor(opinion / textsInAFile)}.json`;
