import { InputError } from "@/lib/errors";
import { LATER_EXCLUSION_WARNING } from "@/lib/fees/collusion/wording";
import { plural } from "@/lib/plural";
import type { MatterGrant } from "../access/grant";
import type { Database } from "../database/client";
import { changeMatter } from "../matters/change-matter";
import { hasProposal } from "../proposals/current-proposal";
import { queueAllocation } from "../runs/start-allocation";
import { takeUpFinding } from "./matter-findings";
import { isCurrentPreview } from "./preview-exclusion";
import { findPreviewRun, STALE_PREVIEW } from "./read-preview";
import { tellRaters } from "./tell-raters";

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
    await refuseUnlessWarned(db, matter.id, warned);

    const { findingKey, exclusions } = preview.input;
    const findingId =
      findingKey && (await decideFinding(db, matter.id, findingKey, "excluded", reason));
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
    await tellRaters(change, exclusions, "excluded");
    await queueAllocation(change);
  });
}

/** A finding may be decided again, as after an objection. The earlier reason is kept. */
export async function decideFinding(
  db: Database,
  matterId: string,
  key: string,
  outcome: "dismissed" | "excluded",
  reason: string,
): Promise<string> {
  const earlier = await takeUpFinding(db, matterId, key);
  const reasons = earlier.outcome
    ? `${reason}\n\nEarlier decision (${earlier.outcome}): ${earlier.reason}`
    : reason;
  await db.finding.update({
    where: { id: earlier.id },
    data: { outcome, reason: reasons, settledAt: new Date() },
  });
  return earlier.id;
}

export async function refuseUnlessWarned(
  db: Database,
  matterId: string,
  warned: boolean,
): Promise<void> {
  if (warned || !(await hasProposal(db, matterId))) return;
  throw new InputError("warning", `${LATER_EXCLUSION_WARNING} Tick the box to go on.`);
}
