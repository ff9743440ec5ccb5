import { formatTime } from "@/lib/time";
import { deadlineFor } from "../ballots/deadline";
import type { Prisma } from "../database/generated/client";
import { queueMail } from "../mail/queue-mail";
import type { MatterChange } from "../matters/change-matter";
import { INVITATION_MINUTES } from "../sign-in/create-sign-in-link";
import { ROLE_TITLES } from "./role-titles";

/** Sends each member a link of their own that signs them in, and gives the number sent. */
export async function inviteMembers(
  { db, matter }: MatterChange,
  who: Prisma.MembershipWhereInput,
  kind: "invitation" | "reminder" = "invitation",
): Promise<number> {
  const members = await db.membership.findMany({
    where: { ...who, matterId: matter.id, removedAt: null },
    include: {
      user: true,
      participant: {
        include: { memberships: { where: { removedAt: null }, include: { user: true } } },
      },
    },
  });
  for (const { user, role, participant } of members) {
    const rater = matter.stage === "rating" ? participant : null;
    const deadline = rater && deadlineFor(matter, rater);
    const request = rater
      ? `The special master asks ${rater.name} to rate the firms whose work it knows, toward dividing the fee award in ${matter.caption}.`
      : `You have been added to ${matter.caption}, ${participant ? `for ${participant.name}` : `as ${ROLE_TITLES[role].toLowerCase()}`}.`;
    await queueMail(db, [user.email], {
      kind,
      matterId: matter.id,
      subject: `${kind === "reminder" ? "Reminder to rate" : "Invitation"}: ${matter.caption}`,
      body: [
        request,
        deadline && `The deadline is ${formatTime(deadline, matter.timeZone)}.`,
        rater &&
          `These addresses can submit its ballot: ${rater.memberships.map((member) => member.user.email).join(", ")}.`,
        "This link signs you in once, within seven days, so don't forward it. Later, ask for a new one on the sign-in page.",
      ]
        .filter(Boolean)
        .join("\n\n"),
      path: `/matters/${matter.id}${rater ? "/ballot" : ""}`,
      signInMinutes: INVITATION_MINUTES,
    });
  }
  return members.length;
}
