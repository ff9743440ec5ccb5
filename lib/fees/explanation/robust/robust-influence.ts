import { Random } from "@/lib/numerics/random";
import { Chain } from "../../methods/robust/chain";
import type { RobustModel } from "../../methods/robust/model";
import { effectOfLogStep, type Influence, type Subject, type Weighing } from "../influence";
import { LocalEffects } from "../local/local-effects";
import { logRatioTerm } from "../local/term";
import { reasonIfCounted } from "../reasons";
import { DeletionTally } from "./deletion-tally";
import { refitWithoutEachBallot } from "./refit-ballots";

/** Far from the streams of the fit's own chains. */
const FIRST_STREAM = 1_000_000;
const SWEEPS_BETWEEN_STATES = 2;
/** Multiplications to spend on each chain's states. */
const WORK_PER_CHAIN = 2e8;
/** Ballots times ratings. Up to here, about 30 firms, a ballot's effect comes from a short refit. */
const MOST_REFITTED = 10_000;

export async function robustInfluence(subject: Subject): Promise<Influence> {
  const { ratings, fit } = subject;
  const { model } = fit.robustChains!;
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
  const work = model.ballotCount * model.firmOf.length;
  if (work <= MOST_REFITTED) {
    return { weighings, ratingEffects, ballotEffects: await refitWithoutEachBallot(subject, work) };
  }
  const pulls = byRating((rating) => tally.sums[rating].pull / tally.count);
  const precisions = byRating((rating) => tally.sums[rating].precision / tally.count);
  const local = new LocalEffects(subject, {
    isLogarithmic: true,
    termOf: (ballot) => logRatioTerm(pulls[ballot], precisions[ballot]),
  });
  return { weighings, ratingEffects, ballotEffects: local.ofBallots() };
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
  if (counted)
    return { weight, reason: model.isGraded[rating] || counted !== "inLine" ? counted : ungraded };

  // The reason is the scheme that cost the rating most, unless its own distance cost it more.
  const losses = [...sums.lostTo].sort((first, second) => second[1] - first[1]);
  const lostAlone = losses.reduce((rest, [, lost]) => rest - lost, tally.count - sums.weight);
  if (losses.length > 0 && losses[0][1] > lostAlone) {
    return { weight, reason: model.schemes[losses[0][0]].kind };
  }
  return { weight, reason: sums.gap > 0 ? "above" : "below" };
}
