import { choiceProbabilities } from "@/lib/learning/conditional-logit";
import { benchOfTerm, termsAway } from "./bench";
import type { Judge, Model } from "./model";

/** What the ridge model makes of a text. */
export interface Reading {
  /** One for each judge, then the term that the text suggests. */
  scores: number[];
  tokenCount: number;
}

/** What is known of who could have written it. Named judges overrule a term. */
export interface Setting {
  term?: number;
  bench?: number[];
}

export interface Field {
  judges: number[];
  traits: number[][];
  calibration: keyof Model["calibration"];
}

export const TRAIT_COUNT = 6;
/** Brings the best weights near 1, where their prior expects them. */
const SCORE_SCALE = 10;
const USUAL_TOKENS = 4000;

/** The possible authors, each with the traits from which the calibration gives a probability. */
export function fieldOf(all: Judge[], { scores, tokenCount }: Reading, setting: Setting): Field {
  const sitting = setting.term === undefined ? undefined : benchOfTerm(all, setting.term);
  const given = setting.bench ?? sitting?.bench;
  const judges = given ?? [...all.keys()];
  const usualCount = all.reduce((sum, { opinionCount }) => sum + opinionCount, 0) / all.length;
  const length = Math.log((tokenCount + 100) / USUAL_TOKENS);
  const traits = judges.map((judge) => {
    const score = SCORE_SCALE * scores[judge];
    // The ridge shrinks the scores of a judge with few opinions most.
    const record = Math.log(all[judge].opinionCount / usualCount);
    const away = setting.bench ? 0 : termsAway(all[judge], sitting?.term ?? scores[all.length]);
    return [score, score * length, score * record, record, away, Math.min(away, 1)];
  });
  return { judges, traits, calibration: given ? "bench" : "open" };
}

/** Likeliest first. */
export function rankField(
  field: Field,
  calibration: Model["calibration"],
): { judge: number; probability: number }[] {
  return choiceProbabilities(field.traits, calibration[field.calibration])
    .map((probability, index) => ({ judge: field.judges[index], probability }))
    .sort((a, b) => b.probability - a.probability);
}
