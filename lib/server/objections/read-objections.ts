import type { RecordedObjection } from "@/lib/fees/record/record";
import { can, type MatterGrant } from "../access/grant";
import { recordView } from "../audit/record-view";
import { database } from "../database/client";
import { currentProposal } from "../proposals/current-proposal";
import { isOpenMatter } from "../proposals/is-open-matter";
import { recordedObjections } from "./recorded-objections";

export interface ObjectionView extends RecordedObjection {
  /** Its text, its attachments and the ruling's reasons have been taken out. */
  isWithheld: boolean;
}

export interface ObjectionsView {
  objections: ObjectionView[];
  closeAt: Date;
  hasClosed: boolean;
  isOpenMatter: boolean;
  firms: { firmId: string; name: string }[];
}

/** In a confidential matter an objection may describe ratings, so other firms see only its outcome. */
export async function readObjections(grant: MatterGrant<"proposal.view">): Promise<ObjectionsView> {
  const db = database();
  const { objectionsCloseAt, terms } = (await currentProposal(db, grant.matter.id))!;
  const isOpen = await isOpenMatter(db, grant.matter);
  const objections = (await recordedObjections(db, grant.matter.id)).map((objection) => {
    if (isOpen || mayReadSealed(grant, objection.firmId))
      return { ...objection, isWithheld: false };
    const ruling = objection.ruling && { ...objection.ruling, text: "" };
    return { ...objection, text: "", attachments: [], ruling, isWithheld: true };
  });
  if (!isOpen && objections.some(({ isWithheld }) => !isWithheld))
    await recordView(grant, "objections");
  return {
    objections,
    closeAt: objectionsCloseAt,
    hasClosed: objectionsCloseAt < new Date(),
    isOpenMatter: isOpen,
    firms: terms.proposed.map(({ firmId, name }) => ({ firmId, name })),
  };
}

/** Both count from 1. Null if there is none, or if it is not open to this reader. */
export async function readAttachment(
  grant: MatterGrant<"proposal.view">,
  objectionNumber: number,
  attachmentNumber: number,
): Promise<{ name: string; bytes: Uint8Array } | null> {
  const db = database();
  const attachment = await db.attachment.findFirst({
    where: {
      position: attachmentNumber - 1,
      objection: { matterId: grant.matter.id, number: objectionNumber },
    },
    select: { name: true, bytes: true, objection: { select: { firmId: true } } },
  });
  if (!attachment || (await isOpenMatter(db, grant.matter))) return attachment;
  if (!mayReadSealed(grant, attachment.objection.firmId)) return null;
  await recordView(grant, `an attachment to objection ${objectionNumber}`);
  return attachment;
}

function mayReadSealed(grant: MatterGrant, objectorId: string): boolean {
  return can(grant, "results.view") || grant.membership?.participantId === objectorId;
}
