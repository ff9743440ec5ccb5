import type { BallotRating } from "@/lib/fees/receipts";
import type { Database } from "../database/client";
import { fromJson } from "../database/json";
import { GRID_ACTION } from "./write-grid";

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

/** It changes with every ballot and every edit of the grid, and never changes back. */
export async function ballotsVersion(db: Database, matterId: string): Promise<string> {
  const [{ version }] = await db.$queryRaw<{ version: string }[]>`
    SELECT concat(
      (SELECT string_agg(receipt, '' ORDER BY receipt) FROM "Ballot"
        WHERE "matterId" = ${matterId} AND "supersededAt" IS NULL),
      (SELECT hash FROM "AuditEntry" WHERE "matterId" = ${matterId} AND action = ${GRID_ACTION}
        ORDER BY sequence DESC LIMIT 1)) AS version`;
  return version;
}
