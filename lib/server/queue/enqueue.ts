import type { Database } from "../database/client";

/** Each has worker slots of its own, so that long work never holds up an allocation or mail. */
export type JobName = "send-mail" | "urgent-run" | "long-run" | "render-document";

/** The queue waits e^n seconds after the nth try, so twelve tries of a message span a day. */
export const MAX_ATTEMPTS: Record<JobName, number> = {
  "send-mail": 12,
  "urgent-run": 4,
  "long-run": 4,
  "render-document": 3,
};

/** A try that can't reach the database is one that its handler can't count or explain. */
const SPARE_ATTEMPTS = 4;

/** Adds a job for each row, within the caller's transaction. A job's payload is `{id}`. */
export async function enqueue(db: Database, job: JobName, ...ids: string[]): Promise<void> {
  await db.$executeRaw`
    SELECT graphile_worker.add_job(
      ${job}, json_build_object('id', id), max_attempts => ${MAX_ATTEMPTS[job] + SPARE_ATTEMPTS}::int)
    FROM unnest(${ids}::text[]) AS id`;
}
