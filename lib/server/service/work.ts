import { hostname } from "node:os";
import { withDatabase } from "@/lib/server/database/with-database";
import { log } from "@/lib/server/log";
import { liveWorkers } from "@/lib/server/queue/live-workers";
import { smtpUrl } from "@/lib/server/settings";
import { stopRequest } from "./stop-request";
import { superviseChild } from "./supervise-child";

/** Runs one worker, starting it again if it dies, until a signal asks it to stop. */
export async function work(dataDir?: string): Promise<void> {
  const stopAsked = stopRequest();
  smtpUrl();
  await withDatabase({ dataDir, need: "existing" }, async () => {
    const worker = await superviseChild({
      name: "worker",
      onChange: (child) => child && log.info({ workerPid: child.pid }, "The worker is ready"),
    });
    await stopAsked;
    await worker.stop();
  });
}

export async function workerIsAlive(dataDir?: string): Promise<boolean> {
  const workers = await withDatabase({ dataDir, need: "existing" }, liveWorkers);
  return workers.some(({ host }) => host === hostname());
}
