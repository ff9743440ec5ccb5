import { InputError } from "@/lib/errors";
import { objectionDeadline } from "@/lib/fees/record/objection-period";
import { RELEASE } from "@/lib/fees/record/release";
import { formatTime } from "@/lib/time";
import type { MatterGrant } from "../access/grant";
import { toJson } from "../database/json";
import { notifyMembers } from "../mail/notify-members";
import { refuseIfBlocked } from "../matters/blockers";
import { changeMatter } from "../matters/change-matter";
import { queueComparison } from "../runs/comparison-runs";
import { draftProposal } from "./draft-proposal";
import { earliestObjectionDeadline } from "./earliest-objection-deadline";
import { gatherBasis } from "./gather-basis";
import { sealMatterRecord } from "./seal-matter-record";
import { type StoredBasis, storedBasis } from "./stored-basis";

export interface Proposing {
  /** The digest of the draft that the special master was shown. */
  digest: string;
  days: number;
  /** Needed for a revision. */
  reason: string;
  /** The order or consent that allows awards which would show confidential ratings. */
  authority?: string;
}

export function proposeAllocation(
  grant: MatterGrant<"matter.decide">,
  { digest, days, reason, authority }: Proposing,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { db, matter } = change;
    const { blockers, content, previous, exposure } = await draftProposal(db, matter.id);
    refuseIfBlocked(blockers);
    const { run, terms } = content!;
    if (digest !== content!.digest) {
      throw new InputError("stale", "The awards changed after you opened this page. Reload it.");
    }
    if (previous && !reason) throw new InputError("reason", "A revision needs a written reason.");

    if (exposure && !authority) {
      throw new InputError(
        "authority",
        `${exposure} Otherwise cite the court's order, or the raters' consent.`,
      );
    }

    // A revision never cuts short the time that firms already have.
    const deadline = objectionDeadline(new Date(), days, matter.timeZone);
    const earlier = previous ? await earliestObjectionDeadline(db, previous) : deadline;
    const objectionsCloseAt = earlier > deadline ? earlier : deadline;
    const basis: StoredBasis = {
      ...(await gatherBasis(db, matter, run.allocation)),
      release: previous?.runId === run.id ? (await storedBasis(db, previous.id)).release : RELEASE,
      methodVersion: run.allocation.methodVersion,
    };
    await db.proposal.createMany({
      data: {
        matterId: matter.id,
        number: (previous?.number ?? 0) + 1,
        runId: run.id,
        terms: toJson(terms),
        basis: toJson(basis),
        reason:
          previous && (exposure ? `${reason}\n\nNew shares allowed by: ${authority}` : reason),
        objectionsCloseAt,
      },
    });
    await db.matter.update({ where: { id: matter.id }, data: { stage: "proposed" } });

    const what = previous ? `revision ${previous.number}` : "the allocation";
    const until = formatTime(objectionsCloseAt, matter.timeZone);
    await change.audit(
      "allocation.proposed",
      `Proposed ${what}, from run ${run.id}. Objections are due by ${until}.`,
    );
    if (exposure)
      await change.audit(
        "exposure.allowed",
        `Awards that would show confidential ratings were allowed by: ${authority}`,
      );
    await queueComparison(change, run.id);
    await sealMatterRecord(change, `Proposed ${what}`);
    await notifyMembers(
      change,
      { role: { in: ["firm", "judge"] } },
      {
        kind: "proposal",
        subject: previous ? "The proposed allocation was revised" : "An allocation was proposed",
        body: `The special master has proposed ${previous ? "a revision of the allocation" : "an allocation of the fees"}. Sign in to see every award.\n\nA firm may object until ${until}.`,
        path: "proposal",
      },
    );
  });
}
