import { InputError } from "@/lib/errors";
import type { MatterGrant } from "../access/grant";
import type { Role } from "../database/generated/enums";
import { notifyMembers } from "../mail/notify-members";
import { changeMatter, type MatterChange } from "../matters/change-matter";
import { readRoster } from "../matters/roster";
import { inviteMembers } from "./invite-members";
import { ROLE_TITLES } from "./role-titles";

export type Seat = { role: "master" | "staff" | "judge" } | { participantId: string };

export function addMember(
  grant: MatterGrant<"people.manage">,
  email: string,
  seat: Seat,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    if ("participantId" in seat) {
      const participant = (await readRoster(change.db, change.matter.id)).get(seat.participantId);
      return admitMember(change, email, participant.kind, participant);
    }
    refuseUnlessMaster(grant);
    return admitMember(change, email, seat.role, null);
  });
}

export function refuseUnlessMaster({ role }: MatterGrant): void {
  if (role === "master") return;
  throw new InputError("hidden", "Only the special master can add or remove the court's people.");
}

/** Firms and neutrals hear nothing until the rating opens. */
export async function admitMember(
  change: MatterChange,
  email: string,
  role: Role,
  participant: { id: string; name: string } | null,
): Promise<void> {
  const { db, matter } = change;
  await db.user.createMany({ data: { email }, skipDuplicates: true });
  const user = await db.user.findUniqueOrThrow({ where: { email } });
  if (
    await db.membership.count({ where: { matterId: matter.id, userId: user.id, removedAt: null } })
  ) {
    throw new InputError(
      "already-member",
      `${email} already has a role in this matter, and can have only one.`,
    );
  }

  const seat = participant ? `for ${participant.name}` : `as ${ROLE_TITLES[role].toLowerCase()}`;
  const isSilent = participant !== null && matter.stage === "draft";
  if (participant && !isSilent) {
    const body = `${change.user.email} added ${email} to act ${seat}. If that is wrong, tell the special master.`;
    await notifyMembers(
      change,
      { participantId: participant.id },
      { kind: "colleague", subject: "Someone was added to your firm", body, path: "" },
    );
  }
  const { id } = await db.membership.create({
    data: { matterId: matter.id, userId: user.id, role, participantId: participant?.id },
  });
  await change.audit("member.added", `Added ${email} ${seat}.`);
  if (!isSilent) await inviteMembers(change, { id });
}
