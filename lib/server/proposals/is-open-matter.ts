import type { Database } from "../database/client";
import type { Matter } from "../database/generated/client";
import { storedBasis } from "./stored-basis";

/** Open both now and when it was last proposed: an amendment alone never widens what firms see. */
export async function isOpenMatter(db: Database, matter: Matter): Promise<boolean> {
  if (matter.disclosure !== "open") return false;
  const proposed = await db.proposal.findFirst({
    where: { matterId: matter.id },
    orderBy: { number: "desc" },
    select: { id: true },
  });
  return proposed !== null && (await storedBasis(db, proposed.id)).protocol.disclosure === "open";
}
