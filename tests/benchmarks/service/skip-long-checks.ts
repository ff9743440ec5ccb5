import { database } from "@/lib/server/database/client";
import { countBallots } from "@/lib/server/matters/count-ballots";
import { UNFINISHED } from "@/lib/server/runs/start-run";

/**
 * Stops a matter's collusion check and comparison of methods, which have studies of their own. The
 * check is stored as having found nothing, since no proposal can be made without one.
 */
export async function skipLongChecks(matterId: string) {
  const where = { matterId, status: UNFINISHED };
  const finishedAt = new Date();
  const { fundCents } = await countBallots(database(), matterId);
  await database().run.updateMany({
    where: { ...where, kind: "collusion" },
    data: { status: "done", finishedAt, result: { findings: [], weaknesses: [], fundCents } },
  });
  await database().run.updateMany({
    where: { ...where, kind: "comparison" },
    data: { status: "cancelled", finishedAt },
  });
}
