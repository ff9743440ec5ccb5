import { InputError } from "@/lib/errors";
import { listNames } from "@/lib/fees/list-names";
import { nameKey } from "@/lib/fees/names";
import { MAX_FIRMS, MAX_NEUTRALS } from "@/lib/limits";
import type { MatterGrant } from "../access/grant";
import type { ParticipantKind } from "../database/generated/enums";
import { admitMember } from "../people/add-member";
import type { MatterChange } from "./change-matter";
import { changeProtocol } from "./change-protocol";

export interface NewParticipant {
  name: string;
  /** Someone who acts for it. */
  email?: string;
  weight?: number;
}

export function addParticipants(
  grant: MatterGrant<"matter.describe">,
  kind: ParticipantKind,
  added: NewParticipant[],
  reason: string,
): Promise<void> {
  return changeProtocol(grant, reason, (change) => enrol(change, kind, added));
}

/** Puts firms or neutrals at the end of the roster, and says so in a sentence. */
export async function enrol(
  change: MatterChange,
  kind: ParticipantKind,
  added: NewParticipant[],
): Promise<string> {
  const { db, matter } = change;
  const present = await db.participant.findMany({
    where: { matterId: matter.id },
    select: { kind: true, nameKey: true, position: true, removedAt: true },
  });
  const limit = kind === "firm" ? MAX_FIRMS : MAX_NEUTRALS;
  const count = present.filter((entry) => entry.kind === kind && !entry.removedAt).length;
  if (count + added.length > limit) {
    throw new InputError("too-many", `A matter can have at most ${limit} ${kind}s.`);
  }
  const taken = new Set(present.map((entry) => entry.nameKey));
  const repeated = added.find(({ name }) => taken.has(nameKey(name)));
  if (repeated) throw alreadyListed(repeated.name);

  const start = Math.max(0, ...present.map(({ position }) => position + 1));
  const rows = added.map(({ name, weight }, index) => ({
    id: crypto.randomUUID(),
    matterId: matter.id,
    kind,
    name,
    nameKey: nameKey(name),
    weight,
    position: start + index,
  }));
  await db.participant.createMany({ data: rows });
  for (const [index, { email }] of added.entries()) {
    if (email) await admitMember(change, email, kind, rows[index]);
  }
  const names = listNames(added.map(({ name }) => name));
  return `Added ${names} to the ${kind === "firm" ? "firms" : "neutral raters"}.`;
}

export function alreadyListed(name: string): InputError {
  return new InputError("repeated-name", `"${name}" is already on the roster.`);
}
