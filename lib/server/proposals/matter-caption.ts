import type { MatterContents } from "@/lib/fees/record/record";
import type { Database } from "../database/client";
import type { Matter } from "../database/generated/client";

/** What heads a document, and who signs it. */
export async function matterCaption(
  db: Database,
  matter: Matter,
): Promise<MatterContents["matter"]> {
  const membership = await db.membership.findFirst({
    where: { matterId: matter.id, role: "master", removedAt: null },
    orderBy: { createdAt: "asc" },
    select: { user: { select: { name: true } } },
  });
  const { caption, court, docketNumber, simulated } = matter;
  return { caption, court, docketNumber, simulated, master: membership?.user.name ?? "" };
}
