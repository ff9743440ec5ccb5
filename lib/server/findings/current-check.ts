import type { CollusionCheck } from "@/lib/fees/collusion/finding";
import type { Database } from "../database/client";
import { fromJson } from "../database/json";
import { countBallots } from "../matters/count-ballots";
import { RUN_STATE, type RunState } from "../runs/watch-run";

/** The latest finished check, if it saw today's ballots and rules. Its fund may differ. */
export async function currentCheck(db: Database, matterId: string): Promise<CollusionCheck | null> {
  const run = await db.run.findFirst({
    where: { matterId, kind: "collusion", status: "done" },
    orderBy: { createdAt: "desc" },
    select: { inputHash: true, result: true },
  });
  if (!run) return null;
  const check = fromJson<CollusionCheck>(run.result);
  return (await countBallots(db, matterId)).hashWith(check.fundCents) === run.inputHash
    ? check
    : null;
}

export function latestRunOf(
  db: Database,
  matterId: string,
  kind: "collusion" | "bias",
): Promise<RunState | null> {
  return db.run.findFirst({
    where: { matterId, kind },
    orderBy: { createdAt: "desc" },
    select: RUN_STATE,
  });
}
