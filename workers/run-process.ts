import { threadMap } from "@/lib/compute/thread-pool";
import { isInputError } from "@/lib/errors";
import type { Run } from "@/lib/server/database/generated/client";
import { log } from "@/lib/server/log";
import {
  failAttempt,
  loadAttempt,
  type RunOutcome,
  storeOutcome,
} from "@/lib/server/runs/run-attempt";
import type { RunHandler } from "./run-handler";
import type { ProgressReport } from "./supervise-run";

const REPORT_MILLISECONDS = 100;

async function compute(run: Run): Promise<RunOutcome> {
  const handler: RunHandler<unknown> = (await import(`./runs/${run.kind}.ts`)).default;
  // The supervisor cancels a run by ending this process.
  const { signal } = new AbortController();
  let reportedAt = 0;
  return handler(run, {
    seed: Number(run.seed),
    signal,
    map: threadMap(signal),
    progress(progress, message) {
      if (Date.now() - reportedAt < REPORT_MILLISECONDS) return;
      reportedAt = Date.now();
      process.send?.({ progress, message } satisfies ProgressReport);
    },
  });
}

function explain(error: unknown, run: Run): string {
  if (isInputError(error)) return error.message;
  log.error({ err: error, runId: run.id, kind: run.kind }, "A run failed");
  const outOfMemory = /out of memory|allocation failed|memory limit/i.test(String(error));
  return outOfMemory
    ? "The job ran out of memory."
    : "The job met a fault in Meruit. The server's log has the details.";
}

process.on("disconnect", () => process.exit(1));

const run = await loadAttempt({ id: process.argv[2], attempt: Number(process.argv[3]) });
if (run) {
  await compute(run).then(
    (outcome) => storeOutcome(run, outcome),
    (error) => failAttempt(run, explain(error, run)),
  );
}
process.exit(0);
