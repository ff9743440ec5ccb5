import { listNames } from "@/lib/fees/list-names";
import type { MatterGrant } from "../access/grant";
import { changeMatter } from "./change-matter";
import { readRoster } from "./roster";

export function letThinAwardsStand(
  grant: MatterGrant<"matter.decide">,
  firmIds: string[],
  reason: string,
): Promise<void> {
  return changeMatter(grant, async ({ db, matter, audit }) => {
    const roster = await readRoster(db, matter.id);
    const names = listNames(firmIds.map((id) => roster.get(id).name));
    await db.participant.updateMany({
      where: { id: { in: firmIds } },
      data: { thinCoverageReason: reason },
    });
    await audit("coverage.accepted", `Recorded why fewer than four raters may stand for ${names}.`);
  });
}
