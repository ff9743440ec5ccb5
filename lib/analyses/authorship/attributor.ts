import { scanWords } from "@/lib/text/tokenize";
import { benchOfTerm } from "./bench";
import { fieldOf, fitOf, rankField, type Setting } from "./candidates";
import { FEWEST_WORDS, type Model } from "./model";
import { type Reading, Scorer } from "./style/scorer";
import { FeatureCounter } from "./style/style-features";
import { StyleTokenizer } from "./style/style-tokens";

export interface Candidate {
  author: string;
  probability: number;
}

export interface Attribution {
  /** Likeliest first, and never empty. */
  candidates: Candidate[];
  words: number;
  cautions: string[];
}

/** Answers from a trained model. It runs in the browser too. */
export class Attributor {
  readonly tokenizer: StyleTokenizer;
  readonly counter: FeatureCounter;
  readonly scorer: Scorer;

  constructor(readonly model: Model) {
    const { judges, features } = model;
    this.tokenizer = new StyleTokenizer(judges.map(({ name }) => name));
    this.counter = new FeatureCounter(features, this.tokenizer.vocabulary);
    this.scorer = new Scorer(model);
  }

  read(tokens: Int32Array): Reading {
    return this.scorer.read(this.counter.count(tokens), tokens.length);
  }

  rank(reading: Reading, setting: Setting): ReturnType<typeof rankField> {
    return rankField(fieldOf(this.model, reading, setting), this.model.calibration);
  }

  attribute(text: string, setting: Setting): Attribution {
    const { judges, weakScore } = this.model;
    const reading = this.read(this.tokenizer.encode(text));
    const ranked = this.rank(reading, setting);
    let words = 0;
    scanWords(text, () => words++);
    const cautions = [];
    if (words < FEWEST_WORDS) {
      cautions.push(`It is too short to judge: under ${FEWEST_WORDS} words.`);
    } else if (fitOf(this.model, reading, ranked[0].judge) < weakScore) {
      cautions.push("It fits no candidate well. It may have several writers, or another one.");
    }
    if (setting.term !== undefined && !setting.bench) {
      const { term } = benchOfTerm(judges, setting.term);
      if (term !== setting.term) {
        cautions.push(
          `No signed opinion is from ${setting.term}, so the bench is that of ${term}.`,
        );
      }
    }
    const candidates = ranked.map(({ judge, probability }) => ({
      author: judges[judge].name,
      probability,
    }));
    return { candidates, words, cautions };
  }
}
