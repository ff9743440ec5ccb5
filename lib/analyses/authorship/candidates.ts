import { choiceProbabilities, type NormalPrior } from "@/lib/learning/conditional-logit";
import { benchOfTerm, termsAway } from "./bench";
import type { Model } from "./model";
import type { Reading } from "./style/scorer";

/** What is known of who could have written it. Named judges overrule a term. */
export interface Setting {
  term?: number;
  bench?: number[];
}

type Court = Pick<Model, "judges" | "version">;

export interface Field {
  judges: number[];
  traits: number[][];
  calibration: keyof Model["calibration"];
}

/** Of the traits' weights. Before a small corpus can say, a higher score is taken to mean something. */
export const TRAIT_PRIORS: NormalPrior[] = [
  { mean: 2.5, deviation: 2 },
  ...[0.5, 0.5, 1, 1, 1, 0.5, 2].map((deviation) => ({ mean: 0, deviation })),
];
const SCORE_SCALE = 10;
const USUAL_TOKENS = 4000;

/** How a writer's score grows with length, from nothing. A model of version 1 makes no allowance. */
function strengthOf({ version }: Court, tokenCount: number): number {
  return version === 1 ? 1 : Math.sqrt(tokenCount / (tokenCount + USUAL_TOKENS));
}

/** A judge's score, made comparable between long texts and short, and long records and short. */
export function fitOf(model: Court, { scores, tokenCount }: Reading, judge: number): number {
  if (model.version === 1) return scores[judge];
  return (
    scores[judge] / strengthOf(model, tokenCount + 1) / Math.sqrt(model.judges[judge].opinionCount)
  );
}

/** The possible authors, each with the traits from which the calibration gives a probability. */
export function fieldOf(model: Court, reading: Reading, setting: Setting): Field {
  const { scores, tokenCount, familiarity } = reading;
  const all = model.judges;
  const sitting = setting.term === undefined ? undefined : benchOfTerm(all, setting.term);
  const given = setting.bench ?? sitting?.bench;
  const judges = given ?? [...all.keys()];
  const usualCount = all.reduce((sum, { opinionCount }) => sum + opinionCount, 0) / all.length;
  const length = Math.log((tokenCount + 100) / USUAL_TOKENS);
  const strength = SCORE_SCALE * Math.sqrt(strengthOf(model, tokenCount));
  const traits = judges.map((judge) => {
    const score = strength * scores[judge];
    // The ridge shrinks the scores of a judge with few opinions most.
    const record = Math.log(all[judge].opinionCount / usualCount);
    const away = setting.bench ? 0 : termsAway(all[judge], sitting?.term ?? scores[all.length]);
    return [
      score,
      score * length,
      score * record,
      record,
      away,
      Math.min(away, 1),
      record * length,
      score * Math.min(Math.max(familiarity, -1), 1),
    ];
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
