import { listNames } from "@/lib/fees/list-names";
import type { MatterGrant } from "../access/grant";
import { changeMatter } from "./change-matter";
import { thinlyRatedFirms } from "./thin-firms";

export function letThinAwardsStand(
  grant: MatterGrant<"matter.decide">,
  firmIds: string[],
  reason: string,
): Promise<void> {
  return changeMatter(grant, async ({ db, matter, audit }) => {
    const thin = (await thinlyRatedFirms(db, matter.id)).filter(({ firm }) =>
      firmIds.includes(firm.id),
    );
    if (thin.length === 0) return;
    for (const { firm, raters } of thin) {
      const data = { thinCoverageReason: reason, thinCoverageRaters: raters };
      await db.participant.update({ where: { id: firm.id }, data });
    }
    const names = listNames(thin.map(({ firm }) => firm.name));
    await audit("coverage.accepted", `Recorded why fewer than four raters may stand for ${names}.`);
  });
}
