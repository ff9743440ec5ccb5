import { database } from "../database/client";
import type { Worker } from "../database/generated/client";
import { HEARTBEAT_SECONDS } from "./heartbeat";

/** Those that have not missed three heartbeats, by the database's clock. */
export function liveWorkers(): Promise<Worker[]> {
  return database().$queryRaw`
    SELECT * FROM "Worker"
    WHERE "seenAt" > now() - make_interval(secs => ${3 * HEARTBEAT_SECONDS}) ORDER BY "startedAt"`;
}
