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

/** A text with under a third of the usual phrases is of another kind, or in another language. */
const LEAST_FAMILIARITY = Math.log(1 / 3);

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
    const { judges } = this.model;
    const reading = this.read(this.tokenizer.encode(text));
    const ranked = this.rank(reading, setting);
    let words = 0;
    scanWords(text, () => words++);
    const cautions = [];
    if (words < FEWEST_WORDS) {
      cautions.push(`It is too short to judge: under ${FEWEST_WORDS} words.`);
    } else if (this.fitsNobody(reading, ranked[0].judge)) {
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

  private fitsNobody(reading: Reading, likeliest: number): boolean {
    const { model } = this;
    const isForeign = model.version > 1 && reading.familiarity < LEAST_FAMILIARITY;
    return isForeign || fitOf(model, reading, likeliest) < model.weakScore;
  }
}
