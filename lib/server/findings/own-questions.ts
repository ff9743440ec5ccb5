import { concernsBallots } from "@/lib/fees/collusion/finding";
import { type MatterGrant, ownParticipantId } from "../access/grant";
import { standingBallots } from "../ballots/standing-ballots";
import { database } from "../database/client";
import type { Question } from "../database/generated/client";
import { fromJson } from "../database/json";
import type { FindingDetail } from "./matter-findings";
import { namesIn } from "./names-in";

/** All that a rater may know of a finding. Its kind would tell what the other firms gave. */
export interface OwnQuestion extends Omit<Question, "findingId" | "raterId"> {
  /**
   * Its own ratings in question. Null where that is its whole ballot, or where disclosure is
   * confidential: to single out its rating of a friend would tell it what the friend gave back.
   */
  ratings: { rated: string; score: number }[] | null;
  isSettled: boolean;
  wasExcluded: boolean;
}

export async function ownQuestions(grant: MatterGrant<"questions.view">): Promise<OwnQuestion[]> {
  const db = database();
  const raterId = ownParticipantId(grant);
  const questions = await db.question.findMany({
    where: { raterId },
    orderBy: { askedAt: "desc" },
    omit: { findingId: true, raterId: true },
    include: { finding: { include: { exclusions: { where: { raterId, liftedAt: null } } } } },
  });
  if (questions.length === 0) return [];
  const ballot = (await standingBallots(db, grant.matter.id)).find(
    (each) => each.raterId === raterId,
  );
  const nameOf = await namesIn(db, grant.matter.id);

  return questions.map(({ finding, ...question }) => {
    const { kind, ratingIds } = fromJson<FindingDetail>(finding.detail);
    const ratedIds = ratingIds
      .filter((ids) => ids.raterId === raterId)
      .map(({ ratedId }) => ratedId);
    const ratings = (ballot?.ratings ?? [])
      .filter(({ ratedId }) => ratedIds.includes(ratedId))
      .map(({ ratedId, score }) => ({ rated: nameOf(ratedId), score }));
    return {
      ...question,
      ratings: grant.matter.disclosure === "open" && !concernsBallots(kind) ? ratings : null,
      isSettled: finding.outcome !== null,
      wasExcluded: finding.exclusions.length > 0,
    };
  });
}

/** How much of its ballot is excluded, on any grounds. The reasons may name others, so they stay sealed. */
export async function ownExclusion(
  grant: MatterGrant<"questions.view">,
): Promise<"ballot" | "ratings" | "lifted" | null> {
  const all = await database().exclusion.findMany({
    where: { matterId: grant.matter.id, raterId: ownParticipantId(grant) },
  });
  const standing = all.filter(({ liftedAt }) => !liftedAt);
  if (standing.length === 0) return all.length > 0 ? "lifted" : null;
  return standing.some(({ ratedId }) => !ratedId) ? "ballot" : "ratings";
}
