import type { MatterGrant } from "../access/grant";
import { changeMatter } from "../matters/change-matter";
import { refuseIfSettled, takeUpFinding } from "./matter-findings";

export function dismissFinding(
  grant: MatterGrant<"matter.decide">,
  key: string,
  reason: string,
): Promise<void> {
  return changeMatter(grant, async ({ db, matter, audit }) => {
    const finding = await takeUpFinding(db, matter.id, key);
    refuseIfSettled(finding);
    await db.finding.update({
      where: { id: finding.id },
      data: { outcome: "dismissed", reason, settledAt: new Date() },
    });
    await audit("finding.dismissed", `Dismissed finding ${key}, with a written reason.`);
  });
}
