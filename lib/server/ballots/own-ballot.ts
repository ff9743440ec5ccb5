import type { BallotRating } from "@/lib/fees/receipts";
import { type MatterGrant, ownParticipantId } from "../access/grant";
import { type Database, database } from "../database/client";
import type { Affiliation, Ballot } from "../database/generated/client";
import { fromJson } from "../database/json";
import { hasProposal } from "../proposals/current-proposal";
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
  draft: { version: number; savedBy: string; ratings: DraftRating[] | null };
  isEnteredByMaster: boolean;
  /** The others who can submit it, and whether this member shows them their scores. */
  colleagues: { email: string; isShown: boolean }[];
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
  const [rater, firms, affiliated, followsProposal] = await Promise.all([
    db.participant.findUniqueOrThrow({
      where: { id: raterId },
      include: {
        draft: true,
        declared: true,
        memberships: {
          orderBy: { createdAt: "asc" },
          include: { user: { select: { email: true } } },
        },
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
    hasProposal(db, grant.matter.id),
  ]);

  const { email } = grant.user;
  const shown = (
    ratings: Ballot["ratings"],
    author: string,
    isLocked: boolean,
  ): BallotRating[] | null => {
    const theirs = rater.memberships.findLast(({ user }) => user.email === author)?.sharesWith;
    // Both ways, so that a colleague's edit never hides a draft from the one who began it.
    const isShared = theirs?.includes(email) && grant.membership!.sharesWith.includes(author);
    return isLocked || author === email || isShared ? fromJson<BallotRating[]>(ratings) : null;
  };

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
    colleagues: rater.memberships
      .filter(({ user, removedAt }) => !removedAt && user.email !== email)
      .map(({ user }) => ({
        email: user.email,
        isShown: grant.membership!.sharesWith.includes(user.email),
      })),
    followsProposal,
    submitted: ballot
      ? {
          source: ballot.source,
          receipt: ballot.receipt,
          submittedAt: ballot.submittedAt,
          submittedBy: ballot.submittedBy,
          lockedAt: ballot.lockedAt,
          ratings: shown(ballot.ratings, ballot.submittedBy, ballot.lockedAt !== null),
        }
      : null,
    draft: {
      version: rater.draft?.version ?? 0,
      savedBy: rater.draft?.savedBy ?? "",
      ratings: rater.draft && shown(rater.draft.ratings, rater.draft.savedBy, false),
    },
    isEnteredByMaster: rater.scoresGiven.length > 0 && ballot?.source !== "rater",
  };
}
