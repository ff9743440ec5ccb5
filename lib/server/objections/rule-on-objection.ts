import { InputError } from "@/lib/errors";
import type { RulingOutcome } from "@/lib/fees/record/record";
import { OUTCOME_LABELS } from "@/lib/reports/wording";
import type { MatterGrant } from "../access/grant";
import { notifyMembers } from "../mail/notify-members";
import { changeMatter } from "../matters/change-matter";
import { sealMatterRecord } from "../proposals/seal-matter-record";

export function ruleOnObjection(
  grant: MatterGrant<"matter.decide">,
  { number, outcome, text }: { number: number; outcome: RulingOutcome; text: string },
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { db, matter } = change;
    const objection = await db.objection.findUnique({
      where: { matterId_number: { matterId: matter.id, number } },
      select: { id: true, firmId: true, ruling: true },
    });
    if (!objection) throw new InputError("hidden", "There is no such objection.");
    if (objection.ruling)
      throw new InputError("stale", "That objection has already been ruled on.");

    await db.ruling.createMany({ data: { objectionId: objection.id, outcome, text } });
    const ruled = `Ruled on objection ${number}`;
    await change.audit("objection.ruled", `${ruled}: ${OUTCOME_LABELS[outcome].toLowerCase()}.`);
    await sealMatterRecord(change, ruled);
    await notifyMembers(
      change,
      { participantId: objection.firmId },
      {
        kind: "ruling",
        subject: "A ruling on your objection",
        body: `The special master has ruled on objection ${number}. Sign in to read the ruling.`,
        path: "objections",
      },
    );
  });
}
