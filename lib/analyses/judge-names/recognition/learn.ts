import type { Random } from "@/lib/numerics/random";
import { detached } from "@/lib/multimap";
import { isBare, SUFFIXES } from "../person-name";
import { type Docket, HEADER_FIELDS } from "../reading/docket";
import type { Roster } from "../roster";
import { Dictionary } from "./dictionary";
import { headerNames } from "./header-names";
import { isClosed } from "./name-run";
import { type NameTagger, trainingRun, trainNameTagger } from "./name-tagger";
import { Recognizer } from "./recognizer";
import { titledNames } from "./titled-names";
import { TITLE_CUE } from "./titles";
import { candidateNames } from "./untitled-names";

const ENTRIES_FOR_TRAINING = 2000;
const CHARACTERS_FOR_TRAINING = 1000;

export interface Learned {
  dictionary: Dictionary;
  tagger?: NameTagger;
  entryCount: number;
}

/** The first reading: a dictionary from all the dockets, and a tagger from a sample of entries. */
export async function learn(
  dockets: AsyncIterable<Docket>,
  roster: Roster,
  withTagger: boolean,
  random: Random,
): Promise<Learned> {
  const dictionary = new Dictionary(roster);
  const sample: { recognizer: Recognizer; text: string }[] = [];
  let entryCount = 0;
  for await (const docket of dockets) {
    const recognizer = new Recognizer({ ...docket, entries: [] }, dictionary);
    for (const field of HEADER_FIELDS) {
      for (const { text } of headerNames(docket[field])) dictionary.add(docket.court, text, true);
    }
    for (const { text } of docket.entries) {
      const slot = entryCount++ < ENTRIES_FOR_TRAINING ? sample.length : random.below(entryCount);
      if (slot < ENTRIES_FOR_TRAINING)
        sample[slot] = { recognizer, text: detached(text.slice(0, CHARACTERS_FOR_TRAINING)) };
      if (!TITLE_CUE.test(text)) continue;
      const reading = recognizer.read(text);
      const { words } = reading;
      dictionary.addCommonWords(words);
      for (const { from, to, before } of titledNames(reading)) {
        const isSure = isClosed(words, to) || SUFFIXES.has(words[to - 1].key);
        if (before && !before.isDoubtful && isSure)
          dictionary.add(docket.court, text.slice(words[from].start, words[to - 1].end), false);
      }
    }
  }
  dictionary.settle();
  if (!withTagger) return { dictionary, entryCount };

  const examples = sample.flatMap(({ recognizer, text }) => {
    const reading = recognizer.read(text);
    return candidateNames(reading, titledNames(reading)).flatMap((candidate) => {
      const foundBy = recognizer.judge(reading, candidate);
      if (isBare(candidate.name) || foundBy === "title") return [];
      return trainingRun(reading.words, candidate, foundBy && candidate.name.key);
    });
  });
  const tagger = trainNameTagger(examples, random);
  return { dictionary, tagger, entryCount };
}
