import type { PreparedRatings } from "../../prepared-ratings";

/** Prepared ratings as flat arrays, ballot after ballot. A rating is known by its index here. */
export interface RatingTable {
  firmCount: number;
  ballotCount: number;
  /** Ballot b holds the ratings from `ballotStarts[b]` up to `ballotStarts[b + 1]`. */
  ballotStarts: Int32Array;
  ballotOf: Int32Array;
  firmOf: Int32Array;
  logScores: Float64Array;
}

export function tabulateRatings({ firms, ballots }: PreparedRatings): RatingTable {
  const ballotStarts = new Int32Array(ballots.length + 1);
  ballots.forEach(({ rated }, ballot) => {
    ballotStarts[ballot + 1] = ballotStarts[ballot] + rated.length;
  });
  return {
    firmCount: firms.length,
    ballotCount: ballots.length,
    ballotStarts,
    ballotOf: Int32Array.from(ballots.flatMap(({ rated }, ballot) => rated.map(() => ballot))),
    firmOf: Int32Array.from(ballots.flatMap(({ rated }) => rated)),
    logScores: Float64Array.from(ballots.flatMap(({ scores }) => scores.map(Math.log))),
  };
}
