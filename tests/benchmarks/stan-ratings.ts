import type { PreparedRatings } from "@/lib/fees/prepared-ratings";

/** Ballots laid end to end, as the fee models in `stan/` read them. */
export function stanRatings({ firms, ballots }: PreparedRatings): object {
  const rated = ballots.flatMap((ballot) => ballot.rated.map((firm) => firm + 1));
  return {
    firms: firms.length,
    ballots: ballots.length,
    ratings: rated.length,
    ballot_size: ballots.map((ballot) => ballot.rated.length),
    rated,
    score: ballots.flatMap((ballot) => ballot.scores),
    weight: ballots.map((ballot) => ballot.weight),
  };
}
