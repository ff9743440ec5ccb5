import { dot } from "@/lib/numerics/vectors";
import { countedInFull, type Influence, type Subject } from "./influence";
import { localEffects } from "./local/local-effects";
import { addCurved, type Term } from "./local/term";
import { scoresWithout } from "./removability";

/** Holds a share that the program set to zero in its place. */
const STIFFNESS = 1e9;
const NOTHING = 1e-12;

type Curvature = (scores: number[], squares: number) => Omit<Term, "pull">;

export const pairwiseInfluence = quadraticInfluence((scores, squares) => ({
  diagonal: scores.map((score) => (score > 0 ? squares : 0)),
  first: scores,
  second: scores.map((score) => -score / 2),
}));

export const individualInfluence = quadraticInfluence((scores, squares) => ({
  diagonal: scores.map(Math.sign),
  first: scores.map(Math.sign),
  second: scores.map((score) => (score > 0 ? squares / 2 - score : 0)),
}));

/** The objective is quadratic, so the effects are exact unless a share reaches or leaves zero. */
function quadraticInfluence(curvatureOf: Curvature): (subject: Subject) => Influence {
  return (subject) => {
    const { ratings, fit } = subject;
    const termOf = (index: number, without?: number): Term => {
      const ballot = ratings.ballots[index];
      const scores = without === undefined ? ballot.scores : scoresWithout(ballot, without);
      const { diagonal, first, second } = curvatureOf(scores, dot(scores, scores));
      const weigh = (value: number): number => ballot.weight * value;
      const pull = scores.map(() => 0);
      const term = { pull, diagonal: diagonal.map(weigh), first, second: second.map(weigh) };
      addCurved(
        term,
        ballot.rated.map((firm) => fit.shares[firm]),
        -1,
        pull,
      );
      return term;
    };
    const zeros = fit.shares.map(() => 0);
    const diagonal = fit.shares.map((share) => (share < NOTHING ? STIFFNESS : 0));
    const prior = { pull: zeros, diagonal, first: zeros, second: zeros };
    return {
      weighings: countedInFull(ratings),
      ...localEffects(subject, { isLogarithmic: false, termOf, prior }),
    };
  };
}
