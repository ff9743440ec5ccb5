import { InputError } from "@/lib/errors";
import { plural } from "@/lib/plural";
import { formatTime } from "@/lib/time";
import { type MatterGrant, ownParticipantId } from "../access/grant";
import { firmOnRoster } from "../ledger/firm-on-roster";
import { notifyMembers } from "../mail/notify-members";
import { changeMatter } from "../matters/change-matter";
import { currentProposal } from "../proposals/current-proposal";
import { sealMatterRecord } from "../proposals/seal-matter-record";
import { checkAttachments } from "./attachments";

const MOST_OBJECTIONS_TO_A_PROPOSAL = 10;

export interface Objecting {
  text: string;
  attachments: File[];
}

export function fileObjection(
  grant: MatterGrant<"objection.file">,
  objection: Objecting,
): Promise<string> {
  return storeObjection(grant, ownParticipantId(grant), objection, false);
}

/** For one served on paper or filed with the court. The special master may accept it late. */
export function enterObjection(
  grant: MatterGrant<"matter.decide">,
  firmId: string,
  objection: Objecting,
): Promise<string> {
  return storeObjection(grant, firmId, objection, true);
}

async function storeObjection(
  grant: MatterGrant,
  firmId: string,
  { text, attachments: files }: Objecting,
  onPaper: boolean,
): Promise<string> {
  const attachments = await checkAttachments(files);
  return changeMatter(grant, async (change) => {
    const { db, matter, user } = change;
    const proposal = await currentProposal(db, matter.id);
    if (!proposal) throw new InputError("wrong-stage", "No allocation has been proposed.");
    // A firm struck since the proposal has the most to object to.
    const proposed = proposal.terms.proposed.find((award) => award.firmId === firmId);
    const { name } = proposed ?? (await firmOnRoster(change, firmId));
    if (!onPaper && proposal.objectionsCloseAt < new Date()) {
      const ended = formatTime(proposal.objectionsCloseAt, matter.timeZone);
      throw new InputError(
        "late",
        `The time to object ended on ${ended}. Ask the special master to accept a late objection.`,
      );
    }
    const earlier = await db.objection.count({ where: { proposalId: proposal.id, firmId } });
    if (!onPaper && earlier >= MOST_OBJECTIONS_TO_A_PROPOSAL) {
      throw new InputError(
        "too-many",
        `A firm can file ${MOST_OBJECTIONS_TO_A_PROPOSAL} objections to one proposal.`,
      );
    }

    const number = (await db.objection.count({ where: { matterId: matter.id } })) + 1;
    await db.objection.create({
      data: {
        matterId: matter.id,
        number,
        proposalId: proposal.id,
        firmId,
        text,
        filedBy: user.email,
        onPaper,
        attachments: { createMany: { data: attachments } },
      },
      select: { id: true },
    });
    const filed = `${onPaper ? "Entered" : "Filed"} objection ${number}, by ${name}`;
    await change.audit(
      "objection.filed",
      `${filed}, with ${plural(attachments.length, "attachment")}.`,
    );
    await sealMatterRecord(change, filed);
    await notifyMembers(
      change,
      { role: { in: ["master", "staff", "firm"] } },
      {
        kind: "objection",
        subject: "An objection was filed",
        body: `${name} has objected to the proposed allocation. It is objection ${number}.`,
        path: "objections",
      },
    );
    return `${filed}.`;
  });
}
