import { type MatterGrant, ownParticipantId } from "../access/grant";
import { database } from "../database/client";
import { deadlineFor } from "./deadline";

export interface RaterTasks {
  hasSubmitted: boolean;
  deadline: Date | null;
  unansweredQuestions: number;
}

export async function readRaterTasks(grant: MatterGrant<"matter.enter">): Promise<RaterTasks> {
  const db = database();
  const raterId = ownParticipantId(grant);
  const [rater, ballots, unansweredQuestions] = await Promise.all([
    db.participant.findUniqueOrThrow({ where: { id: raterId } }),
    db.ballot.count({ where: { raterId, supersededAt: null } }),
    db.question.count({ where: { raterId, answeredAt: null, finding: { outcome: null } } }),
  ]);
  return {
    hasSubmitted: ballots > 0,
    deadline: deadlineFor(grant.matter, rater),
    unansweredQuestions,
  };
}
