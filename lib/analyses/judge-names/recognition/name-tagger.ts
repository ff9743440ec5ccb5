import {
  type Sequence,
  type TaggedSequence,
  trainSequenceTagger,
} from "@/lib/learning/sequence-tagger";
import type { Random } from "@/lib/numerics/random";
import { groupBy } from "@/lib/multimap";
import { madeUpSentences } from "./made-up-sentences";
import { ruledEnd, withSuffix } from "./name-run";
import type { Found } from "./span";
import { toWords, type Word } from "./words";

const [OUTSIDE, BEGINS, INSIDE] = [0, 1, 2];
const MADE_UP_SENTENCES = 800;
const EPOCHS = 6;
const LEAST_JUDGES = 3;
const LEAST_SHARE_OF_JUDGES = 0.9;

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

/** A run of words in the user's dockets. */
export interface TrainingRun extends TaggedSequence {
  /** The name, if the dictionary has it for a judge. */
  judge?: string;
}

export function trainingRun(words: Word[], run: Found, judge?: string): TrainingRun {
  const features = featuresOf(words, run);
  const tagAt = (position: number): number =>
    !judge || position === features.length - 1 ? OUTSIDE : position === 0 ? BEGINS : INSIDE;
  return { features, tags: features.map((_, position) => tagAt(position)), judge };
}

/** The two words before the name. */
function leadOf({ features }: Pick<TaggedSequence, "features">): string {
  return features[0][2];
}

/** Learns from the dictionary's tags on the user's dockets, and from made-up sentences. */
export function trainNameTagger(runs: TrainingRun[], random: Random): NameTagger {
  const madeUp = madeUpSentences(MADE_UP_SENTENCES, random).map(({ text, start, isJudge }) => {
    const words = toWords(text);
    const from = words.findIndex((word) => word.start === start);
    const to = withSuffix(
      words,
      ruledEnd(words, from, () => false),
    );
    return trainingRun(words, { from, to }, isJudge ? text : undefined);
  });
  const leads = new Set(madeUp.filter(({ judge }) => judge).map(leadOf));
  // An unknown name where judges usually stand may be the very one that the tagger is for.
  const sure = runs.filter((run) => run.judge || !leads.has(leadOf(run)));
  const tag = trainSequenceTagger([...sure, ...madeUp], { tagCount: 3, epochs: EPOCHS }, random);

  // It is asked only after words that lead up to judges, so that it never has to extrapolate.
  for (const [lead, alike] of groupBy(runs, leadOf)) {
    const judges = alike.flatMap(({ judge }) => judge ?? []);
    const isUsual = judges.length >= LEAST_SHARE_OF_JUDGES * alike.length;
    if (isUsual && new Set(judges).size >= LEAST_JUDGES && !lead.includes("^")) leads.add(lead);
  }
  return (words, run) => {
    const features = featuresOf(words, run);
    if (!leads.has(leadOf({ features }))) return false;
    return tag(features)
      .slice(0, -1)
      .every((guess) => guess !== OUTSIDE);
  };
}
