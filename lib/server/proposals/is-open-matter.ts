import type { Database } from "../database/client";
import type { Matter } from "../database/generated/client";

/** Open both now and when it was last proposed: an amendment alone never widens what firms see. */
export async function isOpenMatter(db: Database, matter: Matter): Promise<boolean> {
  if (matter.disclosure !== "open") return false;
  const [proposed] = await db.$queryRaw<{ disclosure: string }[]>`
    SELECT basis -> 'protocol' ->> 'disclosure' AS disclosure FROM "Proposal"
    WHERE "matterId" = ${matter.id} ORDER BY number DESC LIMIT 1`;
  return proposed?.disclosure === "open";
}
