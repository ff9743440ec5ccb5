import { InputError } from "@/lib/errors";
import { nameKey } from "@/lib/fees/names";
import type { MatterGrant } from "../access/grant";
import { refuseIfOnLedger } from "../ledger/refuse-if-on-ledger";
import { notifyMembers } from "../mail/notify-members";
import { hasProposal } from "../proposals/current-proposal";
import { alreadyListed } from "./add-participants";
import { changeProtocol } from "./change-protocol";
import { readRoster } from "./roster";

interface ParticipantEdit {
  participantId: string;
  name: string;
  weight?: number;
  reason: string;
}

export function editParticipant(
  grant: MatterGrant<"matter.describe">,
  { participantId, name, weight, reason }: ParticipantEdit,
): Promise<void> {
  return changeProtocol(grant, reason, async ({ db, matter }) => {
    const roster = await readRoster(db, matter.id);
    const before = roster.get(participantId);
    if (name !== before.name && (await hasProposal(db, matter.id))) {
      throw new InputError(
        "named-in-proposal",
        "A proposal carries this name, so it can't be changed.",
      );
    }
    if (roster.raters.some((other) => other !== before && other.nameKey === nameKey(name))) {
      throw alreadyListed(name);
    }
    const isNeutral = before.kind === "neutral";
    await db.participant.update({
      where: { id: participantId },
      data: { name, nameKey: nameKey(name), weight: isNeutral ? weight : undefined },
    });
    return `${before.name} is now listed as ${name}${isNeutral ? `, with weight ${weight ?? before.weight}` : ""}.`;
  });
}

/** After the draft the row stays, since ballots name it, and its name is freed. */
export function strikeParticipant(
  grant: MatterGrant<"matter.describe">,
  participantId: string,
  reason: string,
): Promise<void> {
  return changeProtocol(grant, reason, async (change) => {
    const { db, matter } = change;
    const { id, name } = (await readRoster(db, matter.id)).get(participantId);
    await refuseIfOnLedger(db, matter.id, id);
    const removedAt = new Date();
    if (matter.stage === "draft") {
      await db.participant.delete({ where: { id } });
    } else {
      const body = `The special master struck ${name} from the roster, and your access has ended. To object, write to the special master.\n\nThe reason given:\n${reason}`;
      await notifyMembers(
        change,
        { participantId: id },
        { kind: "struck", subject: "You were struck from the roster", body, path: "" },
      );
      await db.participant.update({ where: { id }, data: { removedAt, nameKey: id } });
      await db.membership.updateMany({
        where: { participantId: id, removedAt: null },
        data: { removedAt },
      });
    }
    return `Struck ${name} from the roster.`;
  });
}
