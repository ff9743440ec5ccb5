import { type RaisedWord, wordsOfLabel, wordsOfTopic } from "@/lib/learning/topics/word-strengths";
import { LEAST_RATIO, type RaisedShownWord, type ShownTopic, WORDS_IN_A_LIST } from "../page-data";
import { nameTopics, topicKey, type TopicName } from "../topic-names";
import { chanceTest } from "./chance-test";
import { meanShare, opinionsOfLabel, rounded, type Study } from "./study";

/** The leading words, and enough more to fill a list that hides names and citations. */
function listed({ corpus: { words, kinds } }: Study, raised: RaisedWord[]): RaisedShownWord[] {
  let plainCount = 0;
  return raised
    .filter(
      ({ word }, rank) =>
        (kinds[word] === "plain" && plainCount++ < WORDS_IN_A_LIST) || rank < WORDS_IN_A_LIST,
    )
    .map(({ word, deviation }) => ({
      text: words[word],
      kind: kinds[word],
      times: rounded(Math.exp(deviation)),
    }));
}

export function showTopics(study: Study, names: TopicName[]): ShownTopic[] {
  const lists = study.fitted.map((topic) => listed(study, wordsOfTopic(study.fit, topic)));
  const keys = lists.map((words) => topicKey(words.map(({ text }) => text)));
  return nameTopics(keys, names).map((name, topic) => ({
    key: keys[topic],
    name: name || undefined,
    share: rounded(meanShare(study, topic)),
    words: lists[topic],
  }));
}

export function showLabelWords(study: Study, kind: "regions" | "periods"): RaisedShownWord[][] {
  const testOf = chanceTest(study.corpus.data.counts);
  return study.corpus[kind].map((_, label) => {
    const isBeyondChance = testOf(opinionsOfLabel(study, kind, label));
    const raised = wordsOfLabel(study.fit, kind, label);
    return listed(
      study,
      raised.filter(
        ({ word, deviation }) => Math.exp(deviation) >= LEAST_RATIO && isBeyondChance(word),
      ),
    );
  });
}
