import { fitConditionalLogit } from "@/lib/learning/conditional-logit";
import { mean } from "@/lib/numerics/vectors";
import { type Field, fieldOf, rankField, type Reading, TRAIT_COUNT } from "./candidates";
import { type Corpus, tenureOf } from "./corpus";
import type { Judge, Model } from "./model";

const WEAK_SHARE = 0.03;

/** The judges as they would be known without this opinion, which must not vouch for its own author. */
function judgesWithout({ judges, opinions }: Corpus, row: number): Judge[] {
  const author = opinions[row].judge;
  const others = opinions.filter(({ judge }, other) => judge === author && other !== row);
  return judges.with(author, { ...judges[author], tenure: tenureOf(others) });
}

/** Fits the probabilities to held-out readings of the signed opinions, and scores the result. */
export function calibrate(
  corpus: Corpus,
  readings: Reading[],
): Pick<Model, "calibration" | "weakScore" | "validation"> {
  const { judges, opinions } = corpus;
  const known = opinions.map((_, row) => judgesWithout(corpus, row));
  const fieldsFor = (termOf: (row: number) => number | undefined): Field[] =>
    readings.map((reading, row) => fieldOf(known[row], reading, { term: termOf(row) }));
  const fit = (fields: Field[]): number[] => {
    const choices = fields.map(({ judges: field, traits }, row) => ({
      alternatives: traits,
      chosen: field.indexOf(opinions[row].judge),
    }));
    return fitConditionalLogit(
      choices.filter(({ chosen }) => chosen >= 0),
      TRAIT_COUNT,
    );
  };
  const withBench = fieldsFor((row) => opinions[row].term);
  const without = fieldsFor(() => undefined);
  const calibration = { bench: fit(withBench), open: fit(without) };

  const [best, bestWithout] = [withBench, without].map((fields) =>
    fields.map((field) => rankField(field, calibration)[0]),
  );
  const accuracyOf = (picks: typeof best): number =>
    mean(picks.map(({ judge }, row) => Number(judge === opinions[row].judge)));
  const confusion = judges.map(() => judges.map(() => 0));
  best.forEach(({ judge }, row) => confusion[opinions[row].judge][judge]++);
  const topScores = best.map(({ judge }, row) => readings[row].scores[judge]).sort((a, b) => a - b);
  return {
    calibration,
    weakScore: topScores[Math.floor(WEAK_SHARE * topScores.length)],
    validation: {
      accuracy: accuracyOf(best),
      meanConfidence: mean(best.map(({ probability }) => probability)),
      accuracyWithoutBench: accuracyOf(bestWithout),
      meanConfidenceWithoutBench: mean(bestWithout.map(({ probability }) => probability)),
      confusion,
    },
  };
}
