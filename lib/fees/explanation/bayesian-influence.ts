// The paper's Bayesian models, with their variances held at estimates and their correlations at zero.
import { dot, sum } from "@/lib/numerics/vectors";
import { withPilotWeights } from "../methods/bayesian/pilot-weights";
import { LEAST_NOISE, PRIOR_DEGREES } from "../methods/bayesian/priors";
import { UNEQUAL_RATERS } from "../methods/bayesian/rater-noise";
import type { PreparedBallot, PreparedRatings } from "../prepared-ratings";
import { countedInFull, type Influence, type Subject, type Weighing } from "./influence";
import { localEffects } from "./local/local-effects";
import { logRatioTerm, type Term } from "./local/term";
import { reasonIfCounted } from "./reasons";
import { scoresWithout } from "./removability";

export function linearInfluence(subject: Subject): Influence {
  const { ratings, fit } = subject;
  const expectedScores = ({ rated }: PreparedBallot, without?: number): number[] => {
    const seen = rated.map((firm, at) => (at === without ? 0 : fit.shares[firm]));
    const whole = sum(seen);
    return seen.map((share) => share / whole);
  };
  const errors = ratings.ballots.map((ballot) =>
    expectedScores(ballot).map((expected, at) => ballot.scores[at] - expected),
  );
  const variances = firmVariances(ratings, errors, LEAST_NOISE / ratings.firms.length);

  const termOf = (index: number, without?: number): Term => {
    const ballot = ratings.ballots[index];
    const scores = without === undefined ? ballot.scores : scoresWithout(ballot, without);
    const expected = expectedScores(ballot, without);
    const slopes = expected.map(
      (score, at) => (ballot.weight * score) / variances[ballot.rated[at]],
    );
    const pulls = slopes.map((slope, at) => slope * (scores[at] - expected[at]));
    const diagonal = slopes.map((slope, at) => slope * expected[at]);
    const [pullSum, curvature] = [sum(pulls), sum(diagonal)];
    return {
      pull: pulls.map((pull, at) => pull - pullSum * expected[at]),
      diagonal,
      first: expected,
      second: expected.map((score, at) => (curvature * score) / 2 - diagonal[at]),
    };
  };
  return {
    weighings: countedInFull(ratings),
    ...localEffects(subject, { isLogarithmic: true, termOf, prior: flatPrior(fit.shares) }),
  };
}

export function logRatioInfluence(subject: Subject, hasRaterNoise: boolean): Influence {
  const { fit } = subject;
  const ratings = hasRaterNoise ? withPilotWeights(subject.ratings) : subject.ratings;
  const errors = ratings.ballots.map(({ rated, scores }) => {
    const gaps = rated.map((firm, at) => Math.log(scores[at] / fit.shares[firm]));
    const scale = sum(gaps) / gaps.length;
    return gaps.map((gap) => gap - scale);
  });
  const variances = firmVariances(ratings, errors, LEAST_NOISE);
  const precisions = ratings.ballots.map(({ rated, weight }) =>
    rated.map((firm) => weight / variances[firm]),
  );
  const pulls = precisions.map((row, ballot) => row.map((value, at) => value * errors[ballot][at]));
  const misfits = ratings.ballots.map(
    ({ weight }, ballot) => dot(pulls[ballot], errors[ballot]) / weight,
  );
  const termOf = (ballot: number, without?: number): Term => {
    const times = hasRaterNoise && without !== undefined ? trustGained(ballot, without) : 1;
    const scaled = (values: number[]): number[] => values.map((value) => times * value);
    return logRatioTerm(scaled(pulls[ballot]), scaled(precisions[ballot]), without);
  };
  /** A ballot is believed more without a rating that is out of line, and less without one that fits. */
  const trustGained = (ballot: number, without: number): number => {
    const { rated } = ratings.ballots[ballot];
    const error = errors[ballot][without];
    const part = (error * error * rated.length) / (variances[rated[without]] * (rated.length - 1));
    const left = Math.max(0, misfits[ballot] - part);
    const { precision } = UNEQUAL_RATERS;
    return precision(left, rated.length - 2) / precision(misfits[ballot], rated.length - 1);
  };
  return {
    weighings: hasRaterNoise ? weighBallots(subject.ratings, ratings) : countedInFull(ratings),
    ...localEffects(subject, { isLogarithmic: true, termOf, prior: flatPrior(fit.shares) }),
  };
}

function weighBallots(given: PreparedRatings, weighted: PreparedRatings): Weighing[][] {
  return given.ballots.map((ballot, index) => {
    const weight = Math.min(1, weighted.ballots[index].weight / ballot.weight);
    const reason = reasonIfCounted(weight) === "inLine" ? "steadyBallot" : "noisyBallot";
    return ballot.rated.map(() => ({ weight, reason }));
  });
}

/** Each firm's error variance, drawn toward the common one. */
function firmVariances(
  { firms, ballots }: PreparedRatings,
  errors: number[][],
  least: number,
): number[] {
  const squares = firms.map(() => 0);
  const counts = firms.map(() => 0);
  ballots.forEach(({ rated, weight }, ballot) =>
    rated.forEach((firm, at) => {
      squares[firm] += weight * errors[ballot][at] * errors[ballot][at];
      counts[firm]++;
    }),
  );
  const spare = Math.max(1, sum(counts) - ballots.length - firms.length + 1);
  const common = sum(squares) / spare + least * least;
  const sparePart = spare / sum(counts);
  return squares.map(
    (own, firm) => (own + PRIOR_DEGREES * common) / (sparePart * counts[firm] + PRIOR_DEGREES),
  );
}

/** The curvature of a flat Dirichlet prior, in the log shares. */
function flatPrior(shares: number[]): Term {
  return logRatioTerm(
    shares.map(() => 0),
    shares.map((share) => share * shares.length),
  );
}
