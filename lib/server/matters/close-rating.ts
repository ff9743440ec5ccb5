import { InputError } from "@/lib/errors";
import { matterSeed } from "@/lib/fees/receipts";
import { plural } from "@/lib/plural";
import type { MatterGrant } from "../access/grant";
import { sealEnteredBallots } from "../ballots/seal-entered-ballots";
import { queueAllocation } from "../runs/start-allocation";
import { closingBlockers, ratersWithTimeLeft, refuseIfBlocked } from "./blockers";
import { changeMatter, type MatterChange } from "./change-matter";
import { recordAmendment } from "./change-protocol";
import { enterRatingStage } from "./open-rating";
import { protocolVersions } from "./protocol";
import { applyRules, type Rules } from "./set-rules";

/** Closing on a rater who still has time moves the deadline, and so takes a written reason. */
export function closeRating(grant: MatterGrant<"matter.close">, reason: string): Promise<void> {
  return changeMatter(grant, async (change) => {
    const waiting = await ratersWithTimeLeft(change.db, change.matter);
    if (waiting.length > 0) {
      if (!reason) {
        const who = plural(waiting.length, "rater still has", "raters still have");
        throw new InputError("reason", `${who} time to answer, so closing needs a written reason.`);
      }
      await applyRules(change, { deadline: new Date().toISOString() });
      await recordAmendment(change, "Closed the rating before its deadline.", reason);
    }
    await enterClosedStage(change);
  });
}

/** For a master who holds every ballot: freezes the rules, closes and computes in one step. */
export function closeOnPaper(grant: MatterGrant<"matter.open">, rules: Rules): Promise<void> {
  return changeMatter(grant, async (change) => {
    const changed = await applyRules(change, { ...rules, deadline: null });
    if (changed) await change.audit("protocol.drafted", changed);
    await enterClosedStage(await enterRatingStage(change));
  });
}

export async function enterClosedStage(change: MatterChange): Promise<void> {
  const { db } = change;
  const matterId = change.matter.id;
  refuseIfBlocked(await closingBlockers(db, change.matter));
  await sealEnteredBallots(change);

  const now = new Date();
  const standing = { matterId, supersededAt: null };
  await db.ballot.updateMany({ where: { ...standing, lockedAt: null }, data: { lockedAt: now } });
  // A firm that did not submit keeps its draft, in case the rating is reopened for it.
  await db.ballotDraft.deleteMany({ where: { rater: { matterId, ballots: { some: standing } } } });
  const ballots = await db.ballot.findMany({ where: standing, select: { receipt: true } });
  const receipts = ballots.map(({ receipt }) => receipt).sort();

  const { protocol, number } = (await protocolVersions(db, matterId)).at(-1)!;
  const firstClose = {
    seed: matterSeed(protocol, receipts),
    seedProtocolVersion: number,
    seedReceipts: receipts,
    firstClosedAt: now,
  };
  const matter = await db.matter.update({
    where: { id: matterId },
    data: { stage: "closed", ...(change.matter.seed === null && firstClose) },
  });
  await change.audit(
    "rating.closed",
    `Closed the rating with ${plural(receipts.length, "ballot")}. The seed is ${matter.seed}.`,
  );
  await queueAllocation({ ...change, matter });
}
