import { InputError } from "@/lib/errors";
import type { MatterGrant } from "../access/grant";
import type { Membership, User } from "../database/generated/client";
import { notifyMembers } from "../mail/notify-members";
import { changeMatter, type MatterChange } from "../matters/change-matter";
import { followSigner } from "../proposals/follow-signer";
import { refuseUnlessMaster } from "./add-member";
import { inviteMembers } from "./invite-members";

async function findMember(
  { db, matter }: MatterChange,
  id: string,
): Promise<Membership & { user: User }> {
  const member = await db.membership.findFirst({
    where: { id, matterId: matter.id, removedAt: null },
    include: { user: true },
  });
  if (!member) throw new InputError("not-a-member", "That person is no longer in this matter.");
  return member;
}

/** Access is looked up at every request, so it ends with this change. */
export function removeMember(grant: MatterGrant<"people.manage">, id: string): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { user, role, participantId } = await findMember(change, id);
    if (!participantId) refuseUnlessMaster(grant);
    if (user.id === grant.user.id) {
      throw new InputError("last-master", "Add another special master, who can then remove you.");
    }
    if (participantId && change.matter.stage !== "draft") {
      const body = `${grant.user.email} removed ${user.email} from this matter. If that is wrong, write to the special master.`;
      await notifyMembers(
        change,
        { participantId },
        { kind: "colleague", subject: "Someone was removed from your firm", body, path: "" },
      );
    }
    await change.db.membership.update({ where: { id }, data: { removedAt: new Date() } });
    await change.audit("member.removed", `Removed ${user.email}.`);
    if (role === "master") await followSigner(change);
  });
}

export function resendInvitation(grant: MatterGrant<"people.manage">, id: string): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { user } = await findMember(change, id);
    await inviteMembers(change, { id });
    await change.audit("invitation.resent", `Sent another invitation to ${user.email}.`);
  });
}
