import type { BallotRating } from "@/lib/fees/receipts";
import { type MatterGrant, ownParticipantId } from "../access/grant";
import { type Database, database } from "../database/client";
import type { Affiliation, Ballot } from "../database/generated/client";
import { fromJson } from "../database/json";
import { deadlineFor } from "./deadline";
import type { DraftRating } from "./save-draft";

export interface Peer {
  id: string;
  name: string;
  statement: string;
  /** The special master has asked for a rating of it. */
  isAskedFor: boolean;
  isAffiliated: boolean;
}

/** All that a firm or neutral sees of its own ballot. */
export interface OwnBallot {
  raterId: string;
  name: string;
  statement: string;
  deadline: Date | null;
  peers: Peer[];
  declared: Affiliation[];
  /** `ratings` is null where they are hidden from this member. */
  submitted:
    | (Pick<Ballot, "source" | "receipt" | "submittedAt" | "submittedBy" | "lockedAt"> & {
        ratings: BallotRating[] | null;
      })
    | null;
  draft: { version: number; ratings: DraftRating[] | null };
  isEnteredByMaster: boolean;
  /** Everyone who can see and submit it. */
  members: string[];
  /** Awards were proposed without it, so a revision would show what it said. */
  followsProposal: boolean;
}

export async function affiliatedIds(db: Database, firmId: string): Promise<Set<string>> {
  const ties = await db.affiliation.findMany({
    where: { OR: [{ firmId }, { otherFirmId: firmId }] },
  });
  return new Set(ties.map((tie) => (tie.firmId === firmId ? tie.otherFirmId : tie.firmId)));
}

export async function readOwnBallot(grant: MatterGrant<"ballot.view">): Promise<OwnBallot> {
  const db = database();
  const raterId = ownParticipantId(grant);
  const [rater, firms, affiliated] = await Promise.all([
    db.participant.findUniqueOrThrow({
      where: { id: raterId },
      include: {
        draft: true,
        declared: true,
        memberships: { where: { removedAt: null }, include: { user: true } },
        ballots: { where: { supersededAt: null } },
        scoresGiven: { take: 1 },
      },
    }),
    db.participant.findMany({
      where: { matterId: grant.matter.id, kind: "firm", removedAt: null },
      orderBy: { position: "asc" },
      select: { id: true, name: true, statement: true },
    }),
    affiliatedIds(db, raterId),
  ]);

  // Otherwise the master could read a sealed ballot by adding an address of their own to the firm.
  const joinedAt = grant.membership!.createdAt;
  const shown = (
    ratings: Ballot["ratings"],
    savedAt: Date,
    isLocked: boolean,
  ): BallotRating[] | null =>
    isLocked || savedAt >= joinedAt ? fromJson<BallotRating[]>(ratings) : null;

  const [ballot] = rater.ballots;
  return {
    raterId,
    name: rater.name,
    statement: rater.statement,
    deadline: deadlineFor(grant.matter, rater),
    peers: firms.map((firm) => ({
      ...firm,
      isAskedFor: rater.askedToRateIds.includes(firm.id),
      isAffiliated: affiliated.has(firm.id),
    })),
    declared: rater.declared,
    members: rater.memberships.map(({ user }) => user.email),
    followsProposal: (await db.proposal.count({ where: { matterId: grant.matter.id } })) > 0,
    submitted: ballot
      ? {
          source: ballot.source,
          receipt: ballot.receipt,
          submittedAt: ballot.submittedAt,
          submittedBy: ballot.submittedBy,
          lockedAt: ballot.lockedAt,
          ratings: shown(ballot.ratings, ballot.submittedAt, ballot.lockedAt !== null),
        }
      : null,
    draft: {
      version: rater.draft?.version ?? 0,
      ratings: rater.draft && shown(rater.draft.ratings, rater.draft.savedAt, false),
    },
    isEnteredByMaster: rater.scoresGiven.length > 0 && ballot?.source !== "rater",
  };
}
