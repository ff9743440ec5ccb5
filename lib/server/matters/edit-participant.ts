import { InputError } from "@/lib/errors";
import { nameKey } from "@/lib/fees/names";
import type { MatterGrant } from "../access/grant";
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
    if (name !== before.name && matter.firstClosedAt) {
      throw new InputError(
        "named-in-runs",
        "Runs already carry this name, so it can't be changed.",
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
  return changeProtocol(grant, reason, async ({ db, matter }) => {
    const { id, name } = (await readRoster(db, matter.id)).get(participantId);
    const removedAt = new Date();
    if (matter.stage === "draft") {
      await db.participant.delete({ where: { id } });
    } else {
      await db.participant.update({ where: { id }, data: { removedAt, nameKey: id } });
      await db.membership.updateMany({
        where: { participantId: id, removedAt: null },
        data: { removedAt },
      });
    }
    return `Struck ${name} from the roster.`;
  });
}
