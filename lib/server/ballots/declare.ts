import { InputError } from "@/lib/errors";
import type { MatterGrant } from "../access/grant";
import type { AffiliationKind, Matter } from "../database/generated/client";
import { notifyMembers } from "../mail/notify-members";
import { changeMatter } from "../matters/change-matter";
import { readRoster } from "../matters/roster";
import { changeOwnBallot } from "./open-ballot";

export function saveStatement(
  grant: MatterGrant<"ballot.declare">,
  statement: string,
): Promise<void> {
  return changeOwnBallot(grant, async ({ db, audit }, { raterId, name }) => {
    await db.participant.update({ where: { id: raterId }, data: { statement } });
    await audit("statement.saved", `Saved the statement of ${name}.`);
  });
}

/** Once results have been seen, a tie would be a way to pick which locked ratings count. */
function refuseAfterFirstClose({ firstClosedAt }: Matter): void {
  if (!firstClosedAt) return;
  throw new InputError(
    "ties-closed",
    "Ties were fixed at the first close. The special master can exclude a rating, with a reason.",
  );
}

interface Declaration {
  otherFirmId: string;
  kind: AffiliationKind;
  note: string;
}

/** The other firm is told, since a false declaration would silence a rival's rating. */
export function declareAffiliation(
  grant: MatterGrant<"ballot.declare">,
  tie: Declaration,
): Promise<void> {
  return changeOwnBallot(grant, async (change, { raterId: firmId, name }) => {
    const { db, matter } = change;
    refuseAfterFirstClose(matter);
    const other = (await readRoster(db, matter.id)).get(tie.otherFirmId);
    if (other.kind !== "firm" || other.id === firmId) {
      throw new InputError("affiliation", "Choose another firm.");
    }
    await db.affiliation.upsert({
      where: { firmId_otherFirmId: { firmId, otherFirmId: other.id } },
      create: { ...tie, firmId, matterId: matter.id },
      update: tie,
    });
    const what = tie.kind === "feeSharing" ? "a fee-sharing agreement" : "an affiliation";
    const sentence = `${name} declared ${what} with ${other.name}.`;
    await change.audit("affiliation.declared", sentence);
    await notifyMembers(
      change,
      { OR: [{ participantId: other.id }, { role: "master" }] },
      {
        kind: "affiliation",
        subject: "A tie between firms was declared",
        body: `${sentence} Neither firm's rating of the other will count. If this is wrong, the special master can strike it.`,
        path: "",
      },
    );
  });
}

export function withdrawAffiliation(
  grant: MatterGrant<"ballot.declare">,
  id: string,
): Promise<void> {
  return changeOwnBallot(grant, async ({ db, matter, audit }, { raterId, name }) => {
    refuseAfterFirstClose(matter);
    const tie = await db.affiliation.findFirst({
      where: { id, firmId: raterId },
      include: { otherFirm: true },
    });
    if (!tie) return;
    await db.affiliation.delete({ where: { id } });
    await audit(
      "affiliation.withdrawn",
      `${name} withdrew its declared tie with ${tie.otherFirm.name}.`,
    );
  });
}

export function strikeAffiliation(
  grant: MatterGrant<"matter.close">,
  id: string,
  reason: string,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    refuseAfterFirstClose(change.matter);
    const tie = await change.db.affiliation.findFirst({
      where: { id, matterId: change.matter.id },
      include: { firm: true, otherFirm: true },
    });
    if (!tie) return;
    await change.db.affiliation.delete({ where: { id } });
    const sentence = `The special master struck the tie that ${tie.firm.name} declared with ${tie.otherFirm.name}. Reason: ${reason}`;
    await change.audit("affiliation.struck", sentence);
    await notifyMembers(
      change,
      { participantId: { in: [tie.firmId, tie.otherFirmId] } },
      { kind: "affiliation", subject: "A declared tie was struck", body: sentence, path: "ballot" },
    );
  });
}
