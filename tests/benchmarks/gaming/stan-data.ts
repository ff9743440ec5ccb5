import type { RobustModel } from "@/lib/fees/methods/robust/model";
import * as priors from "@/lib/fees/methods/robust/priors";

const SUMMED_IN_PLACE = 2;

/** The robust model as `stan/robust.stan` reads it, with indices from 1. */
export function stanData(model: RobustModel): object {
  const { GRADES, PACT, rateEvidence } = priors;
  const ratings = [...model.firmOf.keys()];
  const pacts = model.schemes.filter(({ odds }) => odds === undefined).map((pact) => pact.ratings);
  const groups = model.schemes.filter(({ odds }) => odds !== undefined);
  const wide = groups.filter((group) => group.ratings.length > 1);
  const subsets = Array.from({ length: 2 ** wide.length }, (_, bits) =>
    wide.filter((_, index) => (bits >> index) & 1),
  );
  const inPacts = new Set(pacts.flat());
  const units = [...pacts, ...ratings.filter((one) => !inPacts.has(one)).map((one) => [one, -1])];
  const isCrossed = (unit) => wide.some((group) => unit.some((one) => group.ratings.includes(one)));
  const crossed = units.filter(isCrossed);
  const fromOne = (indices) => Array.from(indices, (index: number) => index + 1);
  return {
    firms: model.firmCount,
    ballots: model.ballotCount,
    ratings: ratings.length,
    ballot_of: fromOne(model.ballotOf),
    firm_of: fromOne(model.firmOf),
    log_score: [...model.logScores],
    is_graded: [...model.isGraded],
    extremity: [...model.extremities],
    log_share_variance: priors.LOG_SHARE_VARIANCE,
    noise_degrees: priors.COMMON_NOISE.degrees,
    noise_squares: model.noisePriorSquares,
    rater_degrees: priors.RATER_NOISE_DEGREES,
    grade_prior: GRADES.map(({ rate }) => rate * rateEvidence(ratings.length)),
    inflation: GRADES.map(({ inflation }) => inflation),
    extra_variance: GRADES.map(({ extraVariance }) => extraVariance),
    pact_prior: [PACT.rate, 1 - PACT.rate].map((rate) => rate * rateEvidence(pacts.length)),
    pact_shift: PACT.shift,
    pact_variance: PACT.extraVariance,
    groups: groups.length,
    group_of: fromOne(
      ratings.map((one) => groups.findIndex((group) => group.ratings.includes(one))),
    ),
    group_shift: groups.map(({ shift }) => shift),
    group_variance: groups.map(({ extraVariance }) => extraVariance),
    group_odds: groups.map(({ odds }) => odds),
    subsets: subsets.length,
    is_on: subsets.map((on) =>
      groups.map((group) => (wide.includes(group) ? Number(on.includes(group)) : SUMMED_IN_PLACE)),
    ),
    subset_log_odds: subsets.map((on) => on.reduce((sum, { odds }) => sum + Math.log(odds), 0)),
    units: units.length,
    crossed_units: crossed.length,
    unit: [...crossed, ...units.filter((unit) => !isCrossed(unit))].map(fromOne),
  };
}
