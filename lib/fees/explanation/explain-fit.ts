import type { Computation } from "@/lib/numerics/computation";
import type { AllocationInput, BallotAccount, Method, RatingAccount } from "../allocation";
import { gatherBallots } from "../coverage/gather-ballots";
import type { Fit } from "../methods/method";
import { nameKey } from "../names";
import type { PreparedRatings } from "../prepared-ratings";
import type { Rating } from "../ratings";
import { impliedShares, reliability } from "./implied-shares";
import type { Influence, Subject } from "./influence";
import { deClippelInfluence } from "./de-clippel-influence";
import { impartialInfluence } from "./impartial-influence";
import { linearInfluence, logRatioInfluence } from "./bayesian-influence";
import { individualInfluence, pairwiseInfluence } from "./quadratic-influence";
import { REASONS, type Reason } from "./reasons";
import { assessRemovability, takesBallotWithIt } from "./removability";
import { robustInfluence } from "./robust/robust-influence";

/** A ballot is flagged when it moves its own firm's award by more than this part. */
const OWN_AWARD_LIMIT = 0.03;

const INFLUENCES: Record<Method, (subject: Subject) => Influence | Promise<Influence>> = {
  robust: robustInfluence,
  impartial: impartialInfluence,
  pairwise: pairwiseInfluence,
  individual: individualInfluence,
  linear: linearInfluence,
  compositional: (subject) => logRatioInfluence(subject, false),
  "collusion-resistant": (subject) => logRatioInfluence(subject, true),
  "de-clippel": deClippelInfluence,
};

type Counted = Omit<RatingAccount, keyof Rating>;

/** How each of the input's ratings counted, in its order, and each ballot that carries a ratio. */
export async function explainFit(
  input: AllocationInput,
  ratings: PreparedRatings,
  fit: Fit,
  computation: Computation,
): Promise<{ ratings: RatingAccount[]; ballots: BallotAccount[] }> {
  computation.progress(1, "Working out how each rating counted");
  const subject = { ratings, fit, computation, ...assessRemovability(ratings) };
  const { weighings, ratingEffects, ballotEffects } = await INFLUENCES[input.method](subject);
  const firmIndices = new Map(ratings.firms.map((name, firm) => [nameKey(name), firm]));
  const inInputOrder = input.firms.map((name) => firmIndices.get(nameKey(name))!);

  const countedByRater = new Map<string, Map<number, Counted>>();
  const ballots = ratings.ballots.map((ballot, index): BallotAccount => {
    const implied = impliedShares(ballot, weighings[index], fit.shares);
    const effects = ballotEffects[index];
    const counted = ballot.rated.map((firm, at): [number, Counted] => {
      const { weight, reason } = weighings[index][at];
      const effect = takesBallotWithIt(ballot, at) ? effects[firm] : ratingEffects[index][at];
      const effectShare =
        subject.canRemoveRating[index][at] && Number.isFinite(effect) ? effect : null;
      return [firm, { impliedShare: implied[at], weight, reason: REASONS[reason], effectShare }];
    });
    countedByRater.set(nameKey(ballot.rater), new Map(counted));

    const isKnown = subject.canRemoveBallot[index] && effects.every(Number.isFinite);
    const own = ballot.raterFirm;
    return {
      rater: ballot.rater,
      reliability: reliability(ballot, implied, fit.shares),
      effectShares: isKnown ? inInputOrder.map((firm) => effects[firm]) : null,
      movesOwnAward:
        isKnown &&
        own >= 0 &&
        Math.abs(effects[own]) > OWN_AWARD_LIMIT * (fit.shares[own] - effects[own]),
    };
  });

  const whyLeftOut = leftOutReasons(input);
  const { fundCents } = input;
  const accounts = input.ratings.map(({ rater, rated, score }): RatingAccount => {
    const [raterKey, ratedKey] = [nameKey(rater), nameKey(rated)];
    const isDropped = raterKey === ratedKey && !input.selfRatings;
    const counted =
      countedByRater.get(raterKey)?.get(firmIndices.get(ratedKey)!) ??
      leftOut(isDropped ? "selfRating" : whyLeftOut.get(raterKey)!);
    const account = { rater, rated, score, ...counted };
    if (fundCents === undefined) return account;
    const { effectShare } = counted;
    // Adding zero turns -0 into 0.
    return {
      ...account,
      effectCents: effectShare === null ? null : Math.round(effectShare * fundCents) + 0,
    };
  });
  return { ratings: accounts, ballots };
}

/** For each rater, why its ballot would be left out, if it is. */
function leftOutReasons(input: AllocationInput): Map<string, Reason> {
  const { ballots } = gatherBallots(input, input.selfRatings);
  return new Map(
    ballots.map(({ rater, rated }) => [
      nameKey(rater),
      rated.length > 1 ? "onlyZeros" : "loneRating",
    ]),
  );
}

function leftOut(reason: Reason): Counted {
  return { impliedShare: null, weight: 0, reason: REASONS[reason], effectShare: 0 };
}
