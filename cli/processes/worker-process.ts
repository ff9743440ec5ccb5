import { runAsChild } from "@/lib/server/service/run-as-child";
import { startWorker } from "@/workers/start-worker";

await runAsChild(startWorker);
