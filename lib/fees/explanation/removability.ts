import { findSoleLinks } from "../coverage/find-sole-links";
import { linkGroups } from "../coverage/link-groups";
import type { PreparedBallot, PreparedRatings } from "../prepared-ratings";

/** Whether the fund could still be divided without each ballot, and without each rating. */
export interface Removability {
  canRemoveBallot: boolean[];
  canRemoveRating: boolean[][];
}

export function assessRemovability({ firms, ballots }: PreparedRatings): Removability {
  const lists = ballots.map(({ rated }) => rated);
  const soleLinks = new Set(findSoleLinks(firms.length, lists).map(({ ballot }) => ballot));
  const raterCounts = firms.map(() => 0);
  for (const { rated, raterFirm } of ballots) {
    for (const firm of rated) if (firm !== raterFirm) raterCounts[firm]++;
  }
  const isOnlyRater = ({ raterFirm }: PreparedBallot, firm: number): boolean =>
    firm !== raterFirm && raterCounts[firm] === 1;

  const canRemoveBallot = ballots.map(
    (ballot, index) =>
      !soleLinks.has(index) && !ballot.rated.some((firm) => isOnlyRater(ballot, firm)),
  );
  const canRemoveRating = ballots.map((ballot, index) =>
    ballot.rated.map((firm, position) => {
      if (canRemoveBallot[index]) return true;
      if (takesBallotWithIt(ballot, position) || isOnlyRater(ballot, firm)) return false;
      const rest = lists.with(index, ballot.rated.toSpliced(position, 1));
      return linkGroups(firms.length, rest).length === 1;
    }),
  );
  return { canRemoveBallot, canRemoveRating };
}

/** True when the rest of the ballot would carry no ratio. */
export function takesBallotWithIt({ wasZero }: PreparedBallot, position: number): boolean {
  return wasZero.length === 2 || wasZero.every((zero, other) => zero || other === position);
}

export function withoutBallot(ratings: PreparedRatings, index: number): PreparedRatings {
  return { ...ratings, ballots: ratings.ballots.toSpliced(index, 1) };
}

export function withoutRating(
  ratings: PreparedRatings,
  index: number,
  position: number,
): PreparedRatings {
  const ballot = ratings.ballots[index];
  if (takesBallotWithIt(ballot, position)) return withoutBallot(ratings, index);
  const shorter = {
    ...ballot,
    rated: ballot.rated.toSpliced(position, 1),
    scores: scoresWithout(ballot, position).toSpliced(position, 1),
    wasZero: ballot.wasZero.toSpliced(position, 1),
  };
  return { ...ratings, ballots: ratings.ballots.with(index, shorter) };
}

/** The ballot's scores with one set to zero, and the rest scaled to add to one. */
export function scoresWithout({ scores }: PreparedBallot, position: number): number[] {
  const total = scores.reduce((sum, score, at) => (at === position ? sum : sum + score), 0);
  return scores.map((score, at) => (at === position ? 0 : score / total));
}
