import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { getPriority, setPriority } from "node:os";
import { Logger, run, type Runner, type WorkerEvents } from "graphile-worker";
import { connectionPool } from "@/lib/server/database/client";
import { log, maskValues } from "@/lib/server/log";
import { sendMail } from "@/lib/server/mail/send-mail";
import type { JobName } from "@/lib/server/queue/enqueue";
import {
  HEARTBEAT_SECONDS,
  releaseLapsedJobs,
  reportAlive,
  reportStopped,
} from "@/lib/server/queue/heartbeat";
import { forgetExpired } from "@/lib/server/sign-in/forget-expired";
import { superviseRun } from "./supervise-run";

const NICENESS = 5;

interface Lane {
  slots: number;
  perform(id: string, stop: AbortSignal): Promise<void>;
}

const LANES: Record<JobName, Lane> = {
  "send-mail": { slots: 3, perform: sendMail },
  "urgent-run": { slots: 2, perform: (id, stop) => superviseRun(id, 10, stop) },
  "long-run": { slots: 2, perform: (id, stop) => superviseRun(id, 19, stop) },
  "render-document": {
    slots: 1,
    perform: async (id) => (await import("./render-document")).renderDocument(id),
  },
};

const queueLogger = new Logger(() => (level, message, details) => {
  // Later lines are a stack, which may quote a query's values.
  if (level === "error" && !details?.failure) log.warn(maskValues(message.split("\n")[0]));
});

export async function startWorker(): Promise<{ stop(): Promise<void> }> {
  // Mail and documents give way to pages. Only root may raise a priority, so a lower one is kept.
  setPriority(Math.max(NICENESS, getPriority()));
  const workerId = randomUUID();
  const poolIds: string[] = [];
  const jobIds = new Set<string>();
  const stopping = new AbortController();

  function startLane([job, { slots, perform }]: [string, Lane]): Promise<Runner> {
    const events = new EventEmitter() as WorkerEvents;
    events.on("pool:create", ({ workerPool }) => poolIds.push(workerPool.id));
    events.on("job:start", ({ job: { id } }) => jobIds.add(id));
    events.on("job:complete", ({ job: { id } }) => jobIds.delete(id));
    events.on("job:error", ({ job: { payload, attempts }, error }) => {
      if (!stopping.signal.aborted)
        log.warn({ job, payload, attempts, err: error }, "A job failed");
    });
    return run({
      pgPool: connectionPool(),
      concurrency: slots,
      noHandleSignals: true,
      logger: queueLogger,
      parsedCronItems: [],
      events,
      taskList: { [job]: (payload) => perform((payload as { id: string }).id, stopping.signal) },
    });
  }

  async function beat(): Promise<void> {
    await reportAlive(workerId, [...jobIds]);
    await releaseLapsedJobs();
    await forgetExpired();
  }

  // The queue doesn't catch its own failure to close a job. The job's lease lapses instead.
  process.on("unhandledRejection", (err) => log.warn({ err }, "A job was left open"));
  const runners = await Promise.all(Object.entries(LANES).map(startLane));
  await beat();
  const heartbeat = setInterval(
    () => beat().catch(() => log.warn("The worker could not reach the database")),
    HEARTBEAT_SECONDS * 1000,
  );

  return {
    async stop() {
      clearInterval(heartbeat);
      const stopped = Promise.all(runners.map((runner) => runner.stop()));
      stopping.abort();
      await stopped;
      await reportStopped(workerId, poolIds);
    },
  };
}
