import { InputError } from "@/lib/errors";
import { plural } from "@/lib/plural";
import type { MatterGrant } from "../access/grant";
import { changeMatter } from "../matters/change-matter";
import { queueAllocation } from "../runs/start-allocation";
import { decideFinding, refuseUnlessWarned } from "./exclude-ratings";
import { tellRaters } from "./tell-raters";

interface Reinstatement {
  /** Any row of the decision. All that was excluded with it counts again. */
  exclusionId: string;
  reason: string;
  warned: boolean;
}

export function liftExclusion(
  grant: MatterGrant<"matter.decide">,
  { exclusionId, reason, warned }: Reinstatement,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { db, matter, audit } = change;
    const standing = { matterId: matter.id, liftedAt: null };
    const one = await db.exclusion.findFirst({
      where: { ...standing, id: exclusionId },
      include: { finding: true },
    });
    if (!one) throw new InputError("stale", "That exclusion no longer stands. Reload the page.");
    await refuseUnlessWarned(db, matter.id, warned);

    const lifted = await db.exclusion.updateManyAndReturn({
      where: { ...standing, createdAt: one.createdAt },
      data: { liftedAt: new Date(), liftReason: reason },
    });
    if (one.finding) {
      const left = await db.exclusion.count({ where: { ...standing, findingId: one.findingId } });
      await decideFinding(
        db,
        matter.id,
        one.finding.key,
        left > 0 ? "excluded" : "dismissed",
        reason,
      );
    }
    await audit(
      "ratings.reinstated",
      `Lifted ${plural(lifted.length, "exclusion")}, with a written reason.`,
    );
    await tellRaters(change, lifted, "reinstated");
    await queueAllocation(change);
  });
}
