import { type RaisedWord, wordsOfLabel, wordsOfTopic } from "@/lib/learning/topics/word-strengths";
import { LEAST_RATIO, type RaisedShownWord, type ShownTopic, WORDS_IN_A_LIST } from "../page-data";
import { nameTopics, topicKey, type TopicName } from "../topic-names";
import { countUsers, meanShare, opinionsOfLabel, rounded, type Study } from "./study";

/** Fewer opinions than this show the way of a case, not of a region or period. */
const FEWEST_USERS = 3;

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
  return study.corpus[kind].map((_, label) => {
    const users = countUsers(study, opinionsOfLabel(study, kind, label));
    return listed(
      study,
      wordsOfLabel(study.fit, kind, label).filter(
        ({ word, deviation }) => users[word] >= FEWEST_USERS && Math.exp(deviation) >= LEAST_RATIO,
      ),
    );
  });
}
