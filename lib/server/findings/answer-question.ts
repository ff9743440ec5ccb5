import { InputError } from "@/lib/errors";
import { type MatterGrant, ownParticipantId } from "../access/grant";
import { notifyMembers } from "../mail/notify-members";
import { changeMatter, type MatterChange } from "../matters/change-matter";
import { refuseIfSettled } from "./matter-findings";

interface Answer {
  questionId: string;
  answer: string;
}

export function answerQuestion(
  grant: MatterGrant<"questions.answer">,
  answer: Answer,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    await storeAnswer(change, answer, ownParticipantId(grant));
    await change.audit("question.answered", "Answered a question from the special master.");
    await notifyMembers(
      change,
      { role: "master" },
      {
        kind: "answer",
        subject: "A question has been answered",
        body: "A rater has answered your question about a finding.",
        path: "checks",
      },
    );
  });
}

/** For an answer that was given by letter or at a hearing. */
export function recordAnswer(grant: MatterGrant<"matter.decide">, answer: Answer): Promise<void> {
  return changeMatter(grant, async (change) => {
    await storeAnswer(change, answer);
    await change.audit("answer.recorded", "Recorded a rater's answer to a question.");
  });
}

async function storeAnswer(
  { db, matter }: MatterChange,
  { questionId, answer }: Answer,
  ownRaterId?: string,
): Promise<void> {
  const question = await db.question.findFirst({
    where: { id: questionId, raterId: ownRaterId, finding: { matterId: matter.id } },
    select: { answeredAt: true, finding: { select: { outcome: true } } },
  });
  if (!question) throw new InputError("hidden", "That question was not found.");
  refuseIfSettled(question.finding);
  if (question.answeredAt) {
    throw new InputError("answered", "That question has just been answered. Reload the page.");
  }
  await db.question.update({
    where: { id: questionId },
    data: { answer, answeredAt: new Date(), answerRecorded: !ownRaterId },
  });
}
