import { fitConditionalLogit } from "@/lib/learning/conditional-logit";
import { groupBy } from "@/lib/multimap";
import { mean } from "@/lib/numerics/vectors";
import { type Field, fieldOf, fitOf, rankField, TRAIT_PRIORS } from "../candidates";
import { type Corpus, tenureOf } from "../corpus";
import { type Judge, type Model, VERSION } from "../model";
import type { Reading } from "../style/scorer";

const SCORE_WEIGHT = { least: 0.1, telling: 1 };
const WEAK_SHARE = 0.05;

/** For each opinion, the judges as they would be known without it: it must not vouch for its author. */
function judgesWithoutEach({ judges, opinions }: Corpus): Judge[][] {
  const byJudge = groupBy(opinions, ({ judge }) => judge);
  return opinions.map((opinion) => {
    const { judge, term } = opinion;
    if (term === undefined || !judges[judge].tenure?.includes(term)) return judges;
    const others = byJudge.get(judge)!.filter((other) => other !== opinion);
    return judges.with(judge, { ...judges[judge], tenure: tenureOf(others) });
  });
}

/**
 * Fits the probabilities to held-out readings, and scores the result. Each signed opinion has a
 * reading of the whole, and then of its excerpts.
 */
export function calibrate(
  corpus: Corpus,
  readings: Reading[][],
): Pick<Model, "calibration" | "weakScore" | "validation"> {
  const { judges, opinions } = corpus;
  const known = judgesWithoutEach(corpus);
  const fieldsFor = (termOf: (row: number) => number | undefined): Field[][] =>
    readings.map((own, row) =>
      own.map((reading) =>
        fieldOf({ judges: known[row], version: VERSION }, reading, { term: termOf(row) }),
      ),
    );
  const fit = (fields: Field[][]): number[] => {
    const choices = fields.flatMap((own, row) =>
      own.map(({ judges: field, traits }, part) => ({
        alternatives: traits,
        chosen: field.indexOf(opinions[row].judge),
        // Excerpts of one opinion overlap, so together they count as one.
        weight: part === 0 ? 1 : 1 / (own.length - 1),
      })),
    );
    const weights = fitConditionalLogit(
      choices.filter(({ chosen }) => chosen >= 0),
      TRAIT_PRIORS,
    );
    // Where the scores say little, the weights could turn them upside down to fit the noise.
    return weights[0] < SCORE_WEIGHT.telling ? [Math.max(SCORE_WEIGHT.least, weights[0])] : weights;
  };
  const withBench = fieldsFor((row) => opinions[row].term);
  const without = fieldsFor(() => undefined);
  const calibration = { bench: fit(withBench), open: fit(without) };

  const [best, bestWithout] = [withBench, without].map((fields) =>
    fields.map(([whole]) => rankField(whole, calibration)[0]),
  );
  const accuracyOf = (picks: typeof best): number =>
    mean(picks.map(({ judge }, row) => Number(judge === opinions[row].judge)));
  const confusion = judges.map(() => judges.map(() => 0));
  best.forEach(({ judge }, row) => confusion[opinions[row].judge][judge]++);
  const fits = best
    .map(({ judge }, row) => fitOf({ judges, version: VERSION }, readings[row][0], judge))
    .sort((a, b) => a - b);
  return {
    calibration,
    weakScore: fits[Math.floor(WEAK_SHARE * fits.length)],
    validation: {
      accuracy: accuracyOf(best),
      meanConfidence: mean(best.map(({ probability }) => probability)),
      accuracyWithoutBench: accuracyOf(bestWithout),
      meanConfidenceWithoutBench: mean(bestWithout.map(({ probability }) => probability)),
      confusion,
    },
  };
}
