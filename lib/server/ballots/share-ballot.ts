import { type MatterGrant, ownParticipantId } from "../access/grant";
import { changeMatter } from "../matters/change-matter";

/**
 * The special master lists a firm's addresses, and could list one of their own. So until the close
 * two members see each other's scores only if each has picked the other.
 */
export function shareBallot(grant: MatterGrant<"ballot.cast">, emails: string[]): Promise<void> {
  return changeMatter(grant, async ({ db, audit }) => {
    const colleagues = await db.user.findMany({
      where: {
        email: { in: emails },
        memberships: { some: { participantId: ownParticipantId(grant), removedAt: null } },
      },
      orderBy: { email: "asc" },
    });
    const sharesWith = colleagues.map(({ email }) => email);
    await db.membership.update({ where: { id: grant.membership!.id }, data: { sharesWith } });
    await audit(
      "ballot.shared",
      `Shows their scores to ${sharesWith.join(", ") || "no colleague"}.`,
    );
  });
}
