import { Random } from "@/lib/numerics/random";
import { mean, sum } from "@/lib/numerics/vectors";
import { Chain } from "../../methods/robust/chain";
import type { RobustModel } from "../../methods/robust/model";
import {
  effectOfLogStep,
  type Effects,
  type Influence,
  type Subject,
  type Weighing,
} from "../influence";
import { LocalEffects } from "../local/local-effects";
import { logRatioTerm } from "../local/term";
import { reasonIfCounted } from "../reasons";
import { withoutBallot, withoutRating } from "../removability";
import { DeletionTally } from "./deletion-tally";
import { shortRefits } from "./short-refits";

/** Far from the streams of the fit's own chains. */
const FIRST_STREAM = 1_000_000;
const SWEEPS_BETWEEN_STATES = 2;
/** Multiplications to spend on each chain's states. */
const WORK_PER_CHAIN = 2e8;
/** Ballots times ratings. Up to here, about 30 firms, a ballot's effect comes from a short refit. */
const MOST_REFITTED = 10_000;
/** So does that of each of a few ratings which schemes cost at least this much of their weight. */
const SUSPECTS = { most: 12, leastLoss: 0.03 };

export async function robustInfluence(subject: Subject): Promise<Influence> {
  const { ratings, fit } = subject;
  const { model, states } = fit.robustChains!;
  const tally = tallyDeletions(subject);
  const byRating = <Value>(valueOf: (rating: number) => Value): Value[][] =>
    ratings.ballots.map(({ rated }, ballot) =>
      rated.map((_, at) => valueOf(model.ballotStarts[ballot] + at)),
    );

  const ratingEffects = byRating((rating) => {
    const { step, meanStep } = tally.deletionStep(rating);
    return effectOfLogStep(fit.shares[model.firmOf[rating]], step, meanStep);
  });
  const weighings = byRating((rating) => weighing(model, tally, rating));
  if (model.ballotCount * model.firmOf.length <= MOST_REFITTED) {
    return { weighings, ...(await refittedEffects(subject, tally, ratingEffects)) };
  }
  const pulls = byRating((rating) => tally.sums[rating].pull / tally.count);
  const precisions = byRating((rating) => tally.sums[rating].precision / tally.count);
  const local = new LocalEffects(subject, {
    isLogarithmic: true,
    termOf: (ballot) => logRatioTerm(pulls[ballot], precisions[ballot]),
    prior: logRatioTerm(
      fit.shares.map(() => 0),
      fit.shares.map((_, firm) => mean(states.map((state) => state.sharePrecisions[firm]))),
    ),
  });
  return { weighings, ratingEffects, ballotEffects: local.ofBallots() };
}

/** In a small matter one ballot or rating can decide which schemes are tested at all. */
async function refittedEffects(
  subject: Subject,
  tally: DeletionTally,
  ratingEffects: number[][],
): Promise<Effects> {
  const { ratings, canRemoveBallot, canRemoveRating } = subject;
  const { ballotOf, ballotStarts, firmOf } = subject.fit.robustChains!.model;
  const ballots = [...canRemoveBallot.keys()].filter((ballot) => canRemoveBallot[ballot]);
  const suspects = tally.sums
    .map(({ lostTo }, rating) => ({
      ballot: ballotOf[rating],
      at: rating - ballotStarts[ballotOf[rating]],
      firm: firmOf[rating],
      loss: sum([...lostTo.values()]) / tally.count,
    }))
    .filter(({ ballot, at, loss }) => canRemoveRating[ballot][at] && loss > SUSPECTS.leastLoss)
    .sort((first, second) => second.loss - first.loss)
    .slice(0, SUSPECTS.most);
  const effects = await shortRefits(subject, [
    ...ballots.map((ballot) => withoutBallot(ratings, ballot)),
    ...suspects.map(({ ballot, at }) => withoutRating(ratings, ballot, at)),
  ]);
  suspects.forEach(({ ballot, at, firm }, index) => {
    ratingEffects[ballot][at] = effects[ballots.length + index][firm];
  });
  const ballotEffects = ratings.ballots.map((_, ballot) => effects[ballots.indexOf(ballot)] ?? []);
  return { ratingEffects, ballotEffects };
}

/** Runs each chain on from where the fit left it. */
function tallyDeletions({ fit, computation }: Subject): DeletionTally {
  const { model, states } = fit.robustChains!;
  const { firmCount } = model;
  const workPerState =
    (firmCount * firmCount * firmCount) / 2 + model.firmOf.length * (firmCount + 400);
  const stateCount = Math.min(1500, Math.max(12, Math.round(WORK_PER_CHAIN / workPerState)));
  const tally = new DeletionTally(model, Float64Array.from(fit.shares));
  states.forEach((state, index) => {
    computation.signal.throwIfAborted();
    const random = new Random(computation.seed, FIRST_STREAM + index);
    const chain = new Chain(model, structuredClone(state), random);
    for (let sweep = 1; sweep <= stateCount * SWEEPS_BETWEEN_STATES; sweep++) {
      chain.sweep();
      if (sweep % SWEEPS_BETWEEN_STATES === 0) tally.add(chain.verdicts);
    }
  });
  return tally;
}

function weighing(model: RobustModel, tally: DeletionTally, rating: number): Weighing {
  const sums = tally.sums[rating];
  const weight = Math.min(1, sums.weight / tally.count);
  const ungraded = model.isChecked[rating] ? "trusted" : "unchecked";
  if (model.zeroVariances[rating] > 0) return { weight, reason: "roughZero" };
  const counted = reasonIfCounted(weight);
  if (counted && model.isBound[rating]) return { weight, reason: "upperBound" };
  if (counted)
    return { weight, reason: model.isGraded[rating] || counted !== "inLine" ? counted : ungraded };

  // The reason is the scheme that cost the rating most, unless its own distance cost it more.
  const losses = [...sums.lostTo].sort((first, second) => second[1] - first[1]);
  const lostAlone = losses.reduce((rest, [, lost]) => rest - lost, tally.count - sums.weight);
  if (losses.length > 0 && losses[0][1] > lostAlone) {
    return { weight, reason: model.schemes[losses[0][0]].kind };
  }
  return { weight, reason: sums.gap > 0 && !model.isBound[rating] ? "above" : "below" };
}
