// All of these use the database's clock, since workers' machines may disagree on the time.
import { hostname } from "node:os";
import { database } from "../database/client";

export const HEARTBEAT_SECONDS = 5;
const LEASE_SECONDS = 30;

/** Renews the lease on each job that the worker is doing. */
export async function reportAlive(workerId: string, jobIds: string[]): Promise<void> {
  await database().$executeRaw`
    WITH renewed AS (
      UPDATE graphile_worker._private_jobs SET locked_at = now()
      WHERE id = ANY(${jobIds}::bigint[]) AND locked_at IS NOT NULL)
    INSERT INTO "Worker" (id, host, "seenAt") VALUES (${workerId}, ${hostname()}, now())
    ON CONFLICT (id) DO UPDATE SET "seenAt" = now()`;
}

/**
 * Frees each job that nobody is doing, whether its worker died or a message about it was lost. Left
 * alone, the queue would keep it locked for four hours. After the database itself has been down,
 * the living first get time to renew.
 */
export async function releaseLapsedJobs(): Promise<void> {
  await database().$executeRaw`
    WITH lease AS (SELECT now() - make_interval(secs => ${LEASE_SECONDS}) AS lapsed),
      dead AS (DELETE FROM "Worker" USING lease WHERE "seenAt" < lapsed)
    UPDATE graphile_worker._private_jobs SET locked_at = NULL, locked_by = NULL FROM lease
    WHERE locked_at < lapsed
      AND pg_postmaster_start_time() < now() - make_interval(secs => ${2 * HEARTBEAT_SECONDS})`;
}

export async function reportStopped(workerId: string, poolIds: string[]): Promise<void> {
  await database().$executeRaw`
    WITH stopped AS (DELETE FROM "Worker" WHERE id = ${workerId})
    SELECT graphile_worker.force_unlock_workers(${poolIds}::text[])`;
}
