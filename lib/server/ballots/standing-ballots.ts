import type { BallotRating } from "@/lib/fees/receipts";
import type { Database } from "../database/client";
import { fromJson } from "../database/json";

export interface StandingBallot {
  raterId: string;
  ratings: BallotRating[];
}

/** What would count if the rating closed now: a rater's own ballot, or else its row of the grid. */
export async function standingBallots(db: Database, matterId: string): Promise<StandingBallot[]> {
  const submitted = await db.ballot.findMany({
    where: { matterId, source: "rater", supersededAt: null },
    select: { raterId: true, ratings: true },
  });
  return [
    ...submitted.map(({ raterId, ratings }) => ({
      raterId,
      ratings: fromJson<BallotRating[]>(ratings),
    })),
    ...(await enteredBallots(db, matterId)),
  ];
}

/** The rows of the master's grid, for raters on the roster who submitted no ballot themselves. */
export function enteredBallots(db: Database, matterId: string): Promise<StandingBallot[]> {
  // A grid can have 250,000 cells, which PostgreSQL gathers into rows far faster than Prisma.
  return db.$queryRaw`
    SELECT cell."raterId", json_agg(
      json_build_object('ratedId', cell."ratedId", 'score', cell.score)
      ORDER BY cell."ratedId" COLLATE "C") AS ratings
    FROM "EnteredScore" cell JOIN "Participant" rater ON rater.id = cell."raterId"
    WHERE cell."matterId" = ${matterId} AND rater."removedAt" IS NULL AND NOT EXISTS (
      SELECT FROM "Ballot" WHERE "raterId" = rater.id AND source = 'rater' AND "supersededAt" IS NULL)
    GROUP BY cell."raterId"`;
}
