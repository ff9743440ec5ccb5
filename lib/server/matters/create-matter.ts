import { formatDollars } from "@/lib/fees/money";
import type { SignedInUser, UserGrant } from "../access/grant";
import { type Database, database } from "../database/client";
import { enrol, type NewParticipant } from "./add-participants";
import { changeBy, type MatterChange } from "./change-matter";

export interface MatterDetails {
  caption: string;
  court: string;
  docketNumber: string;
  fundCents: number;
}

/** Its maker becomes its special master. */
export function createMatter(
  grant: UserGrant<"master">,
  details: MatterDetails,
  firms: NewParticipant[],
): Promise<string> {
  return database().$transaction(async (db) => {
    const { matter } = await foundMatter(db, grant.user, details, firms);
    return matter.id;
  });
}

export async function foundMatter(
  db: Database,
  master: SignedInUser,
  details: MatterDetails & { simulated?: boolean },
  firms: NewParticipant[],
): Promise<MatterChange> {
  const matter = await db.matter.create({
    data: { ...details, memberships: { create: { userId: master.id, role: "master" } } },
  });
  const change = changeBy(db, matter, master);
  const fund = formatDollars(details.fundCents);
  await change.audit("matter.created", `Created the matter, with a fund of ${fund}.`);
  if (firms.length > 0) await change.audit("protocol.drafted", await enrol(change, "firm", firms));
  return change;
}
