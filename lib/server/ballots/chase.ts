import { InputError } from "@/lib/errors";
import { formatTime } from "@/lib/time";
import type { MatterGrant } from "../access/grant";
import { ALL_RATERS, notifyMembers } from "../mail/notify-members";
import { changeMatter } from "../matters/change-matter";
import { readRoster } from "../matters/roster";
import { inviteMembers } from "../people/invite-members";
import { hasPassed } from "./deadline";

/** Writes to every rater who has not answered, and gives the number of messages. */
export function sendReminders(grant: MatterGrant<"ballots.chase">): Promise<number> {
  return changeMatter(grant, async (change) => {
    const silent = { ballots: { none: { supersededAt: null } }, scoresGiven: { none: {} } };
    const count = await inviteMembers(change, { ...ALL_RATERS, participant: silent }, "reminder");
    await change.audit("reminders.sent", `Sent reminders: ${count}.`);
    return count;
  });
}

export function extendDeadline(
  grant: MatterGrant<"ballots.chase">,
  raterId: string,
  until: Date,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { db, matter } = change;
    const { name } = (await readRoster(db, matter.id)).get(raterId);
    if (!matter.deadline || until <= matter.deadline || hasPassed(until)) {
      throw new InputError(
        "deadline",
        "An extension must be still to come, and later than the matter's deadline.",
      );
    }
    await db.participant.update({ where: { id: raterId }, data: { extendedDeadline: until } });
    const sentence = `The deadline for ${name} is extended to ${formatTime(until, matter.timeZone)}.`;
    await change.audit("deadline.extended", sentence);
    await notifyMembers(
      change,
      { participantId: raterId },
      { kind: "extension", subject: "Your deadline is extended", body: sentence, path: "ballot" },
    );
  });
}

export function askToRate(
  grant: MatterGrant<"ballots.chase">,
  raterId: string,
  ratedId: string,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const roster = await readRoster(change.db, change.matter.id);
    const [rater, rated] = [raterId, ratedId].map(roster.get);
    if (rater === rated || rated.kind !== "firm") {
      throw new InputError("request", "Choose a rater and another firm.");
    }
    const askedToRateIds = [...new Set([...rater.askedToRateIds, ratedId])];
    await change.db.participant.update({ where: { id: raterId }, data: { askedToRateIds } });
    await change.audit("rating.requested", `Asked ${rater.name} to rate ${rated.name}.`);
    await notifyMembers(
      change,
      { participantId: raterId },
      {
        kind: "request",
        subject: "A request from the special master",
        body: `If you know the work of ${rated.name}, please include it on your ballot. Few have rated it so far.`,
        path: "ballot",
      },
    );
  });
}
