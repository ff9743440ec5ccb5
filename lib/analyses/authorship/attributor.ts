import { tokenize } from "@/lib/text/tokenize";
import { benchOfTerm } from "./bench";
import { fieldOf, rankField, type Reading, type Setting } from "./candidates";
import { FEWEST_WORDS, type Model } from "./model";
import { FeatureCounter } from "./style/style-features";
import { StyleTokenizer } from "./style/style-tokens";
import { damp } from "./style/weighting";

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
  private readonly meanSquare: number;
  private readonly meanProducts: number[];

  constructor(readonly model: Model) {
    const { judges, features, means, outputs } = model;
    this.tokenizer = new StyleTokenizer(judges.map(({ name }) => name));
    this.counter = new FeatureCounter(features, this.tokenizer.vocabulary);
    const timesMeans = (vector: number[]): number =>
      vector.reduce((sum, entry, column) => sum + entry * means[column], 0);
    this.meanSquare = timesMeans(means);
    this.meanProducts = outputs.map(({ weights }) => timesMeans(weights));
  }

  read(tokens: Int32Array): Reading {
    const { scales, means, outputs } = this.model;
    const { columns, values } = this.counter.count(tokens);
    let square = this.meanSquare;
    for (let at = 0; at < values.length; at++) {
      values[at] = damp(values[at]) * scales[columns[at]];
      square += values[at] * (values[at] - 2 * means[columns[at]]);
    }
    const distance = Math.sqrt(Math.max(1, square));
    const scores = outputs.map(({ intercept, weights }, output) => {
      let sum = -this.meanProducts[output];
      for (let at = 0; at < values.length; at++) sum += values[at] * weights[columns[at]];
      return intercept + sum / distance;
    });
    return { scores, tokenCount: tokens.length };
  }

  rank(reading: Reading, setting: Setting): ReturnType<typeof rankField> {
    return rankField(fieldOf(this.model.judges, reading, setting), this.model.calibration);
  }

  attribute(text: string, setting: Setting): Attribution {
    const { judges, weakScore } = this.model;
    const reading = this.read(this.tokenizer.encode(text));
    const ranked = this.rank(reading, setting);
    const words = tokenize(text).length;
    const cautions = [];
    if (words < FEWEST_WORDS) {
      cautions.push(`It is too short to judge: under ${FEWEST_WORDS} words.`);
    } else if (reading.scores[ranked[0].judge] < weakScore) {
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
