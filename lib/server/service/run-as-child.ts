import type { Stoppable } from "@/lib/server/keep-running";
import { log } from "@/lib/server/log";
import { stopRequest } from "./stop-request";

/** An orphan has no launcher to kill it if it hangs. */
const LONGEST_STOP_MS = 7_000;

/** The life of a process under `superviseChild`. */
export async function runAsChild(start: () => Promise<Stoppable>): Promise<never> {
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "Uncaught error");
    // Next.js has its own handler for faults in a request, and carries on.
    if (process.listenerCount("uncaughtException") === 1) process.exit(1);
  });
  const stopAsked = stopRequest().then(() => setTimeout(() => process.exit(1), LONGEST_STOP_MS));
  const service = await start().catch((err) => {
    log.fatal({ err }, "Could not start");
    process.exit(1);
  });
  if (process.connected) process.send?.("ready");
  await stopAsked;
  await service.stop();
  process.exit(0);
}
