import { InputError } from "@/lib/errors";
import { LATER_EXCLUSION_WARNING } from "@/lib/fees/collusion/wording";
import { plural } from "@/lib/plural";
import type { MatterGrant } from "../access/grant";
import type { Database } from "../database/client";
import { changeMatter } from "../matters/change-matter";
import { queueAllocation } from "../runs/start-allocation";
import { takeUpFinding } from "./matter-findings";
import { isCurrentPreview } from "./preview-exclusion";
import { findPreviewRun, hasProposal, STALE_PREVIEW } from "./read-preview";

interface Decision {
  /** What is excluded comes from the preview, so nothing is excluded whose effect went unseen. */
  previewId: string;
  reason: string;
  /** The master has read the warning that is due once the firms have seen a proposal. */
  warned: boolean;
}

export function excludeRatings(
  grant: MatterGrant<"matter.decide">,
  { previewId, reason, warned }: Decision,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { db, matter, audit } = change;
    const preview = await findPreviewRun(db, matter.id, previewId);
    if (!preview?.allocation) throw new InputError("no-preview", "Preview the exclusion first.");
    if (!(await isCurrentPreview(db, matter.id, preview.input)))
      throw new InputError("stale", STALE_PREVIEW);
    if (!warned && (await hasProposal(db, matter.id))) {
      throw new InputError("warning", `${LATER_EXCLUSION_WARNING} Tick the box to go on.`);
    }

    const { findingKey, exclusions } = preview.input;
    const findingId = findingKey && (await settle(db, matter.id, findingKey, reason));
    await db.exclusion.createMany({
      data: exclusions.map((exclusion) => ({
        ...exclusion,
        matterId: matter.id,
        findingId,
        reason,
      })),
    });
    const ballots = exclusions.filter(({ ratedId }) => !ratedId).length;
    const counts = `${plural(ballots, "ballot")} and ${plural(exclusions.length - ballots, "single rating")}`;
    await audit("ratings.excluded", `Excluded ${counts}, as previewed in run ${previewId}.`);
    await queueAllocation(change);
  });
}

/** A finding may be decided again, as after an objection. The earlier reason is kept. */
async function settle(
  db: Database,
  matterId: string,
  key: string,
  reason: string,
): Promise<string> {
  const { id, outcome, reason: earlier } = await takeUpFinding(db, matterId, key);
  const reasons = outcome ? `${reason}\n\nEarlier decision (${outcome}): ${earlier}` : reason;
  await db.finding.update({
    where: { id },
    data: { outcome: "excluded", reason: reasons, settledAt: new Date() },
  });
  return id;
}
