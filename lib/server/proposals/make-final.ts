import { InputError } from "@/lib/errors";
import { formatTime } from "@/lib/time";
import type { MatterGrant } from "../access/grant";
import { notifyMembers } from "../mail/notify-members";
import { refuseIfBlocked } from "../matters/blockers";
import { changeMatter } from "../matters/change-matter";
import { currentProposal } from "./current-proposal";
import { finalBlockers } from "./final-blockers";
import { sealMatterRecord } from "./seal-matter-record";

export interface Finalizing {
  /** The proposal that the special master was shown. */
  number: number;
  /** The order or consent on which it rests. */
  authority: string;
  /** Confirms that the authority ends a period for objections that is still running. */
  early: boolean;
}

export function makeFinal(
  grant: MatterGrant<"matter.decide">,
  { number, authority, early }: Finalizing,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { db, matter } = change;
    const proposal = await currentProposal(db, matter.id);
    if (matter.stage !== "proposed" || proposal?.number !== number) {
      throw new InputError(
        "stale",
        "That is not the proposal now before the firms. Reload the page.",
      );
    }
    refuseIfBlocked(await finalBlockers(db, matter.id));
    const isEarly = proposal.objectionsCloseAt > new Date();
    if (isEarly && !early) {
      const until = formatTime(proposal.objectionsCloseAt, matter.timeZone);
      throw new InputError(
        "period-open",
        `Firms may object until ${until}. Wait until then, unless the court has ended the period or every firm has waived it.`,
      );
    }

    await db.adoption.createMany({ data: { proposalId: proposal.id, authority } });
    await db.matter.update({ where: { id: matter.id }, data: { stage: "final" } });
    const when = isEarly ? ", before the period for objections had run" : "";
    await change.audit("allocation.final", `Made proposal ${number} final${when}.`);
    await sealMatterRecord(change, "Made the allocation final");
    await notifyMembers(
      change,
      { role: { in: ["firm", "judge"] } },
      {
        kind: "final",
        subject: "The allocation is final",
        body: `The special master has made the allocation final${when}.`,
        path: "proposal",
      },
    );
  });
}
