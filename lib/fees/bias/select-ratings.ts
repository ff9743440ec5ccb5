import type { PreparedBallot, PreparedRatings } from "../prepared-ratings";

/** Some of the ratings, without self-ratings or zeros, on ballots that still carry a ratio. */
export function selectRatings(
  { firms, ballots }: PreparedRatings,
  keep: (ballot: PreparedBallot, rated: number) => boolean,
): PreparedRatings {
  const selected = ballots.map((ballot) => {
    const isKept = (_: unknown, position: number): boolean =>
      !ballot.wasZero[position] &&
      ballot.rated[position] !== ballot.raterFirm &&
      keep(ballot, ballot.rated[position]);
    const { rated, scores, wasZero } = ballot;
    return {
      ...ballot,
      rated: rated.filter(isKept),
      scores: scores.filter(isKept),
      wasZero: wasZero.filter(isKept),
    };
  });
  return { firms, ballots: selected.filter(({ rated }) => rated.length >= 2) };
}
