import { hostname } from "node:os";
import { database } from "../database/client";

export const HEARTBEAT_SECONDS = 5;
const DEAD_AFTER_SECONDS = 30;

/** Both use the database's clock, since workers' machines may disagree on the time. */
export async function reportAlive(workerId: string, poolIds: string[]): Promise<void> {
  await database().$executeRaw`
    INSERT INTO "Worker" (id, host, "poolIds", "seenAt")
    VALUES (${workerId}, ${hostname()}, ${poolIds}::text[], now())
    ON CONFLICT (id) DO UPDATE SET "seenAt" = now(), "poolIds" = EXCLUDED."poolIds"`;
}

/** Left alone, the queue would keep a dead worker's jobs locked for four hours. */
export async function releaseDeadWorkers(): Promise<void> {
  await database().$executeRaw`
    WITH dead AS (
      DELETE FROM "Worker" WHERE "seenAt" < now() - make_interval(secs => ${DEAD_AFTER_SECONDS})
      RETURNING "poolIds")
    SELECT graphile_worker.force_unlock_workers("poolIds") FROM dead`;
}

export async function reportStopped(workerId: string): Promise<void> {
  await database().$executeRaw`
    WITH stopped AS (DELETE FROM "Worker" WHERE id = ${workerId} RETURNING "poolIds")
    SELECT graphile_worker.force_unlock_workers("poolIds") FROM stopped`;
}
