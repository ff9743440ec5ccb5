import { InputError } from "@/lib/errors";
import type { MatterGrant } from "../access/grant";
import { ALL_RATERS, notifyMembers } from "../mail/notify-members";
import { changeMatter } from "./change-matter";
import { freezeProtocol } from "./protocol";
import { applyRules } from "./set-rules";

/** Admits missing and neutral ballots. Those already in stay locked, so that nobody retaliates. */
export function reopenRating(
  grant: MatterGrant<"matter.decide">,
  reason: string,
  deadline: string | null,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    if (deadline && new Date(deadline) <= new Date()) {
      throw new InputError("deadline", "The new deadline has already passed.");
    }
    const matterId = change.matter.id;
    await applyRules(change, { deadline });
    await change.db.participant.updateMany({
      where: { matterId },
      data: { extendedDeadline: null },
    });
    const number = await freezeProtocol(change, "reopened", reason);
    await change.db.matter.update({ where: { id: matterId }, data: { stage: "rating" } });
    await change.audit(
      "rating.reopened",
      `Reopened the rating, as version ${number} of the protocol.`,
    );
    await notifyMembers(change, ALL_RATERS, {
      kind: "amendment",
      subject: "The rating was reopened",
      body: `The special master reopened the rating for ballots that are missing. Ballots already handed in stay as they are.\n\nThe reason given:\n${reason}`,
      path: "protocol",
    });
  });
}
