import { z } from "zod";
import { MAX_TEXT_LENGTH } from "@/lib/limits";

/** A topic is known by this many of its leading words, since its number changes with the settings. */
const KEY_WORDS = 10;
const FEWEST_SHARED = 6;

/** An empty name takes an earlier one away. */
export const topicNameSchema = z.object({
  words: z.string().max(1000),
  name: z.string().trim().max(MAX_TEXT_LENGTH.name),
});

export type TopicName = z.infer<typeof topicNameSchema>;

export function topicKey(words: string[]): string {
  return words.slice(0, KEY_WORDS).join(", ");
}

/** Each name goes to the topic that shares most of its words. Later names overrule earlier ones. */
export function nameTopics(keys: string[], names: TopicName[]): (string | undefined)[] {
  const wordsOf = (key: string): string[] =>
    key.split(",").map((word) => word.trim().toLowerCase());
  const topics = keys.map((key) => new Set(wordsOf(key)));
  const given = keys.map((): string | undefined => undefined);
  for (const { words, name } of names) {
    const own = wordsOf(words);
    const shared = topics.map((topic) => own.filter((word) => topic.has(word)).length);
    const most = Math.max(...shared);
    if (most >= Math.min(FEWEST_SHARED, own.length)) given[shared.indexOf(most)] = name;
  }
  return given;
}
