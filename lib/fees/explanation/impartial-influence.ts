import { isInputError } from "@/lib/errors";
import { ballotScale, LogRatioSystem, toLogBallots } from "../least-squares/log-ratio-system";
import { fitImpartial } from "../methods/impartial/fit-impartial";
import { estimateVariance, reweigh } from "../methods/impartial/reweigh";
import type { PreparedRatings } from "../prepared-ratings";
import type { Effects, Influence, Subject, Weighing } from "./influence";
import { localEffects, type LocalModel } from "./local/local-effects";
import { logRatioTerm } from "./local/term";
import { reasonIfCounted } from "./reasons";
import { withoutBallot, withoutRating } from "./removability";

const ROUNDS = 10;
/** Firms times ratings. Up to here, about a dozen firms, every effect is recomputed exactly. */
const MOST_REFITTED = 800;
/** Student's t bends the wrong way in its tails, where a step could be of any length. */
const LEAST_CURVATURE = 0.2;

/** Weights, and a large matter's effects, come from the Student-t fit to all the ballots. */
export async function impartialInfluence(subject: Subject): Promise<Influence> {
  const { ratings } = subject;
  const { weighings, model } = fitAllBallots(ratings);
  const ratingCount = weighings.reduce((count, { length }) => count + length, 0);
  const isSmall = ratings.firms.length * ratingCount <= MOST_REFITTED;
  const effects = isSmall
    ? await refittedEffects(subject)
    : withFallenFits(subject, localEffects(subject, model));
  return withoutOwnEffects(subject, { weighings, ...effects });
}

/** For the methods in which no ballot can move its own firm's share. */
export function withoutOwnEffects({ ratings }: Subject, influence: Influence): Influence {
  ratings.ballots.forEach(({ raterFirm, rated }, ballot) => {
    const effects = influence.ballotEffects[ballot];
    if (raterFirm >= 0 && effects.length > 0) effects[raterFirm] = 0;
    const own = rated.indexOf(raterFirm);
    if (own < 0) return;
    influence.ratingEffects[ballot][own] = 0;
    influence.weighings[ballot][own] = { weight: 0, reason: "ownAward" };
  });
  return influence;
}

/**
 * A firm that is left with one rater is unlinked in the fit without that rater, which gives it the
 * smallest share. That fit is one of the n that make up its award.
 */
function withFallenFits({ ratings, fit }: Subject, effects: Effects): Effects {
  const { firms, ballots } = ratings;
  for (const firm of firms.keys()) {
    const raters = [...ballots.keys()].filter(
      (ballot) => ballots[ballot].raterFirm !== firm && ballots[ballot].rated.includes(firm),
    );
    if (raters.length !== 2) continue;
    const smallest = Math.min(...fit.shares.toSpliced(firm, 1));
    const corrected = (effect: number): number =>
      effect - (smallest - (fit.shares[firm] - effect)) / firms.length;
    raters.forEach((ballot, which) => {
      if (ballots[raters[1 - which]].raterFirm < 0) return;
      const at = ballots[ballot].rated.indexOf(firm);
      effects.ratingEffects[ballot][at] = corrected(effects.ratingEffects[ballot][at]);
      effects.ballotEffects[ballot][firm] = corrected(effects.ballotEffects[ballot][firm]);
    });
  }
  return effects;
}

function fitAllBallots(ratings: PreparedRatings): { weighings: Weighing[][]; model: LocalModel } {
  const ballots = toLogBallots(ratings);
  const logShares = new Float64Array(ratings.firms.length);
  const system = new LogRatioSystem(logShares.length);
  system.improve(ballots, logShares);
  for (let round = 0; round < ROUNDS; round++) {
    reweigh(ballots, logShares, estimateVariance(ballots, logShares));
    system.improve(ballots, logShares);
  }

  const fullWeight = Math.max(
    ...ballots.map(({ weights, weight }) => Math.max(...weights) / weight),
  );
  const rows = ballots.map((ballot) => {
    const scale = ballotScale(ballot, logShares);
    return Array.from(ballot.weights, (precision, at) => {
      const error = ballot.logScores[at] - logShares[ballot.rated[at]] - scale;
      const weight = precision / ballot.weight / fullWeight;
      const curvature = precision * Math.max(LEAST_CURVATURE, 2 * weight - 1);
      const reason = reasonIfCounted(weight) ?? (error > 0 ? "above" : "below");
      return { weight, reason, curvature, pull: precision * error };
    });
  });
  const pulls = rows.map((row) => row.map(({ pull }) => pull));
  const curvatures = rows.map((row) => row.map(({ curvature }) => curvature));
  return {
    weighings: rows,
    model: {
      isLogarithmic: true,
      termOf: (ballot, without) => logRatioTerm(pulls[ballot], curvatures[ballot], without),
    },
  };
}

async function refittedEffects(subject: Subject): Promise<Effects> {
  const { ratings, fit, computation } = subject;
  const quiet = { ...computation, progress: (): void => {} };
  const effectsOf = async (fewer: PreparedRatings): Promise<number[]> => {
    try {
      const { shares } = await fitImpartial(fewer, {}, quiet);
      return fit.shares.map((share, firm) => share - shares[firm]);
    } catch (error) {
      if (!isInputError(error)) throw error;
      return fit.shares.map(() => Number.NaN);
    }
  };
  const effects: Effects = { ratingEffects: [], ballotEffects: [] };
  for (const [ballot, { rated }] of ratings.ballots.entries()) {
    effects.ballotEffects.push(await effectsOf(withoutBallot(ratings, ballot)));
    effects.ratingEffects.push([]);
    for (const [at, firm] of rated.entries()) {
      effects.ratingEffects[ballot].push(
        (await effectsOf(withoutRating(ratings, ballot, at)))[firm],
      );
    }
  }
  return effects;
}
