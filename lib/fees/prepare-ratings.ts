import { InputError } from "@/lib/errors";
import { sum } from "@/lib/numerics/vectors";
import { coverageFacts } from "./coverage/coverage-facts";
import { describeCoverage } from "./coverage/describe-coverage";
import {
  carriesRatio,
  gatherBallots,
  type GatheredBallot,
  type GatheredBallots,
} from "./coverage/gather-ballots";
import { nameKey } from "./names";
import type { PreparedBallot, PreparedRatings } from "./prepared-ratings";
import { ratingNotices } from "./rating-notices";
import type { Notice, RaterWeight, RatingSet } from "./ratings";
import { simplestFraction } from "./simplest-fraction";

const ZERO_AS_PART_OF_TOTAL = 0.001;
/** Past these, some ratings would be lost in the rounding of the others. */
const WIDEST_RATIO = 1e12;
export const WEIGHT_RANGE = { least: 0.001, most: 1000 };

export interface RatingsToPrepare extends RatingSet {
  weights?: RaterWeight[];
  selfRatings?: boolean;
}

/**
 * Applies the rules for ratings that all methods share. The order of rows and columns and each
 * ballot's scale leave no trace in the result.
 */
export function prepareRatings(input: RatingsToPrepare): {
  prepared: PreparedRatings;
  notices: Notice[];
} {
  const gathered = gatherBallots(input, input.selfRatings ?? false);
  for (const ballot of gathered.ballots) checkScores(ballot, gathered.firms);
  const weights = weightsByKey(input.weights ?? [], gathered);
  refuseIfUnlinked(gathered);
  const ballots = gathered.ballots
    .filter(carriesRatio)
    .map((ballot) => prepareBallot(ballot, weights.get(nameKey(ballot.rater)) ?? 1));
  return { prepared: { firms: gathered.firms, ballots }, notices: ratingNotices(gathered.ballots) };
}

function prepareBallot(ballot: GatheredBallot, weight: number): PreparedBallot {
  const order = [...ballot.rated.keys()].sort((a, b) => ballot.rated[a] - ballot.rated[b]);
  const largest = Math.max(...ballot.scores);
  const ratios = order.map((position) => simplestFraction(ballot.scores[position] / largest));
  const smallest = Math.min(...ratios.filter((ratio) => ratio > 0));
  const nextToNothing = Math.min(smallest / 2, ZERO_AS_PART_OF_TOTAL * sum(ratios));
  const positive = ratios.map((ratio) => ratio || nextToNothing);
  const total = sum(positive);
  return {
    rater: ballot.rater,
    raterFirm: ballot.raterFirm,
    weight,
    rated: order.map((position) => ballot.rated[position]),
    scores: positive.map((ratio) => ratio / total),
    wasZero: ratios.map((ratio) => ratio === 0),
  };
}

function checkScores({ rater, rated, scores }: GatheredBallot, firms: string[]): void {
  const largest = Math.max(...scores);
  const seen = new Set<number>();
  scores.forEach((score, position) => {
    const firm = rated[position];
    if (seen.has(firm)) {
      throw new InputError("repeated-rating", `${rater} rates ${firms[firm]} more than once.`);
    }
    seen.add(firm);
    if (!Number.isFinite(score) || score < 0) {
      throw new InputError(
        "bad-score",
        `${rater} gives ${firms[firm]} a score of ${score}. A score is a number, zero or more.`,
      );
    }
    if (score > 0 && Number.isFinite(largest) && largest / score > WIDEST_RATIO) {
      throw new InputError(
        "score-range",
        `${rater} gives ${firms[firm]} less than a trillionth of its highest score. ` +
          "For next to nothing, enter 0.",
      );
    }
  });
}

function weightsByKey(weights: RaterWeight[], { ballots }: GatheredBallots): Map<string, number> {
  const raters = new Set(ballots.map(({ rater }) => nameKey(rater)));
  const byKey = new Map<string, number>();
  for (const { rater, weight } of weights) {
    const key = nameKey(rater);
    if (!raters.has(key)) {
      throw new InputError("bad-weight", `A weight is given for ${rater}, who is not a rater.`);
    }
    if (byKey.has(key)) throw new InputError("bad-weight", `${rater} is given two weights.`);
    if (!(weight >= WEIGHT_RANGE.least && weight <= WEIGHT_RANGE.most)) {
      throw new InputError(
        "bad-weight",
        `The weight of ${rater} must be from ${WEIGHT_RANGE.least} to ${WEIGHT_RANGE.most}.`,
      );
    }
    byKey.set(key, weight);
  }
  return byKey;
}

function refuseIfUnlinked(gathered: GatheredBallots): void {
  const blocking = describeCoverage(coverageFacts(gathered))
    .filter(({ severity }) => severity === "blocking")
    .map(({ text }) => text);
  if (blocking.length > 0) {
    throw new InputError("unlinked", `The fund can't be divided yet. ${blocking.join(" ")}`);
  }
}
