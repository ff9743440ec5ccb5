import type { Database } from "../database/client";
import type { StoredProposal } from "./current-proposal";

/** The earliest that a revision's period may end. A reopening hides the proposal, and so stops its clock. */
export async function earliestObjectionDeadline(
  db: Database,
  previous: StoredProposal,
): Promise<Date> {
  const reopening = await db.protocolVersion.findFirst({
    where: {
      matterId: previous.matterId,
      change: "reopened",
      createdAt: { gt: previous.createdAt },
    },
    orderBy: { number: "asc" },
    select: { createdAt: true },
  });
  const stopped = reopening ? Date.now() - reopening.createdAt.getTime() : 0;
  return new Date(previous.objectionsCloseAt.getTime() + stopped);
}
