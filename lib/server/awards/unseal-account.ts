import type { MatterGrant } from "../access/grant";
import { notifyMembers } from "../mail/notify-members";
import { changeMatter } from "../matters/change-matter";
import { readRoster } from "../matters/roster";

/** Opens a firm's full account to it, raters' names included. */
export function unsealAccount(
  grant: MatterGrant<"award.unseal">,
  firmId: string,
  order: string,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { name } = (await readRoster(change.db, change.matter.id)).get(firmId);
    await change.db.participant.update({ where: { id: firmId }, data: { protectiveOrder: order } });
    await change.audit(
      "account.unsealed",
      `Opened the full account of ${name} to it, under: ${order}`,
    );
    await notifyMembers(
      change,
      { participantId: firmId },
      {
        kind: "protective-order",
        subject: "Your full account is open to you",
        body: `The special master has opened to ${name} the full account of its award, under this protective order:\n${order}`,
        path: "my-award",
      },
    );
  });
}
