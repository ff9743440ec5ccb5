import type { MatterGrant } from "../access/grant";
import { ALL_RATERS } from "../mail/notify-members";
import { inviteMembers } from "../people/invite-members";
import { openingBlockers, refuseIfBlocked } from "./blockers";
import { changeMatter, type MatterChange } from "./change-matter";
import { freezeProtocol } from "./protocol";

/** Freezes the protocol and invites every firm and neutral to rate. */
export function openRating(grant: MatterGrant<"matter.open">): Promise<void> {
  return changeMatter(grant, async (change) => {
    refuseIfBlocked(await openingBlockers(change.db, change.matter));
    await inviteMembers(await enterRatingStage(change), ALL_RATERS);
  });
}

export async function enterRatingStage(change: MatterChange): Promise<MatterChange> {
  await freezeProtocol(change, "opened", null);
  const matter = await change.db.matter.update({
    where: { id: change.matter.id },
    data: { stage: "rating" },
  });
  await change.audit("rating.opened", "Opened the rating, which froze the protocol.");
  return { ...change, matter };
}
