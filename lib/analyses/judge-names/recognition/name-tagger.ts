import {
  type Sequence,
  type TaggedSequence,
  trainSequenceTagger,
} from "@/lib/learning/sequence-tagger";
import type { Random } from "@/lib/numerics/random";
import { madeUpSentences } from "./made-up-sentences";
import { ruledEnd, withSuffix } from "./name-run";
import type { Found } from "./span";
import { toWords, type Word } from "./words";

const [OUTSIDE, BEGINS, INSIDE] = [0, 1, 2];
const MADE_UP_SENTENCES = 800;
const EPOCHS = 6;

/** Whether a run of words is a judge's name, by the words around it. */
export type NameTagger = (words: Word[], run: Found) => boolean;

function wordAt(words: Word[], index: number): string {
  const word = words[index];
  return !word ? "^" : word.shape === "number" ? "0" : word.key;
}

/** The run and one word after it. A name's own letters are left out, so that new names are found. */
function featuresOf(words: Word[], { from, to }: Found): Sequence {
  const [first, second, third] = [1, 2, 3].map((back) => wordAt(words, from - back));
  const lead = `${first}${words[from].gap}`;
  const stop = words[from - 2]?.gap.includes(".") ? "." : "";
  const opening = [
    "first",
    `1 ${lead}`,
    `2 ${second} ${lead}`,
    `3 ${third} ${second} ${lead}`,
    `stop ${stop} ${second} ${lead}`,
  ];
  const rest = words.slice(from + 1, to).map(({ shape }) => ["rest", `shape ${shape}`]);
  return [opening, ...rest, ["after"]];
}

export function taggedRun(words: Word[], run: Found, isJudge: boolean): TaggedSequence {
  const features = featuresOf(words, run);
  const tagAt = (position: number): number =>
    !isJudge || position === features.length - 1 ? OUTSIDE : position === 0 ? BEGINS : INSIDE;
  return { features, tags: features.map((_, position) => tagAt(position)) };
}

/** Learns from the runs that the dictionary settled in the user's dockets, and from made-up ones. */
export function trainNameTagger(examples: TaggedSequence[], random: Random): NameTagger {
  const madeUp = madeUpSentences(MADE_UP_SENTENCES, random).map(({ text, start, isJudge }) => {
    const words = toWords(text);
    const from = words.findIndex((word) => word.start === start);
    const to = withSuffix(
      words,
      ruledEnd(words, from, () => false),
    );
    return taggedRun(words, { from, to }, isJudge);
  });
  const all = [...examples, ...madeUp];
  const tag = trainSequenceTagger(all, { tagCount: 3, epochs: EPOCHS }, random);
  // Only after two words that have led up to a judge is it worth asking, which spares most runs.
  const leads = new Set(all.flatMap(({ features, tags }) => (tags[0] ? features[0][2] : [])));
  return (words, run) => {
    const features = featuresOf(words, run);
    if (!leads.has(features[0][2])) return false;
    return tag(features)
      .slice(0, -1)
      .every((guess) => guess !== OUTSIDE);
  };
}
