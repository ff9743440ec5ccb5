import { InputError } from "@/lib/errors";
import { listNames } from "@/lib/fees/list-names";
import { plural } from "@/lib/plural";
import type { MatterGrant } from "../access/grant";
import { notifyMembers } from "../mail/notify-members";
import { changeMatter } from "../matters/change-matter";
import { refuseIfSettled, takeUpFinding } from "./matter-findings";
import { namesIn } from "./names-in";

/** Each rater sees the text and its own ratings: not the pattern, nor who else was asked. */
export function putFinding(
  grant: MatterGrant<"matter.decide">,
  { key, raterIds, text }: { key: string; raterIds: string[]; text: string },
): Promise<string> {
  return changeMatter(grant, async (change) => {
    const { db, matter, audit } = change;
    const finding = await takeUpFinding(db, matter.id, key);
    refuseIfSettled(finding);
    const alreadyAsked = new Set(finding.questions.map(({ raterId }) => raterId));
    const asked = finding.detail.raterIds.filter(
      (id) => raterIds.includes(id) && !alreadyAsked.has(id),
    );
    if (asked.length === 0) {
      throw new InputError(
        "nobody-to-ask",
        "Choose a firm in this finding that has not been asked.",
      );
    }
    await db.question.createMany({
      data: asked.map((raterId) => ({ findingId: finding.id, raterId, text })),
    });

    const unreached = [];
    for (const participantId of asked) {
      const reached = await notifyMembers(
        change,
        { participantId },
        {
          kind: "question",
          subject: "A question from the special master",
          body: "The special master has a question about your ballot. Please read it and answer.",
          path: "questions",
        },
      );
      if (reached === 0) unreached.push(participantId);
    }
    await audit("finding.put", `Put finding ${key} to ${plural(asked.length, "rater")}.`);
    if (unreached.length === 0) return "The question has been sent.";
    const names = listNames(unreached.map(await namesIn(db, matter.id)));
    return `Nobody signs in for ${names}. Ask by letter, and record the answer here.`;
  });
}
