import { fork } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { getPriority, setPriority } from "node:os";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import {
  beginAttempt,
  failAttempt,
  isCurrent,
  reportProgress,
} from "@/lib/server/runs/run-attempt";
import { MAX_ATTEMPTS } from "@/lib/server/queue/enqueue";

const RUN_PROCESS = fileURLToPath(
  new URL(`run-process${extname(import.meta.url)}`, import.meta.url),
);
const WATCH_MILLISECONDS = 300;

export interface ProgressReport {
  progress: number;
  message: string;
}

/**
 * Does a run in a process of its own, so that cancelling it, or its running out of memory, takes
 * nothing else down. Throws when the run should be tried again.
 */
export async function superviseRun(id: string, niceness: number, stop: AbortSignal): Promise<void> {
  const attempt = await beginAttempt(id);
  if (!attempt) return;
  if (attempt.attempt >= MAX_ATTEMPTS["long-run"]) {
    return failAttempt(attempt, "The job was interrupted several times. Start it again.");
  }

  const child = fork(RUN_PROCESS, [id, String(attempt.attempt)], {
    signal: stop,
    killSignal: "SIGKILL",
  });
  if (child.pid) giveWay(child.pid, niceness);

  let unreported: ProgressReport | undefined;
  child.on("message", (report) => (unreported = report as ProgressReport));
  async function watch(current: NonNullable<typeof attempt>): Promise<void> {
    const report = unreported;
    unreported = undefined;
    if (report) await reportProgress(current, report);
    if (!(await isCurrent(current))) child.kill("SIGKILL");
  }
  // While the database is away, the computation goes on.
  const watcher = setInterval(() => watch(attempt).catch(() => {}), WATCH_MILLISECONDS);

  try {
    const [exitCode, signal] = await once(child, "exit");
    if (signal === "SIGABRT" || signal === "SIGKILL") {
      await failAttempt(attempt, "The job ran out of memory, or was stopped by the machine.");
    } else if (exitCode !== 0) {
      throw new Error(`Run ${id} ended without storing its outcome`);
    }
  } finally {
    clearInterval(watcher);
  }
}

/** Pages stay quick while every core computes, and a machine short of memory ends the run first. */
function giveWay(pid: number, niceness: number): void {
  // Only root may raise a priority, so a server that already runs low keeps its own.
  setPriority(pid, Math.max(niceness, getPriority()));
  // Only Linux has this file.
  writeFile(`/proc/${pid}/oom_score_adj`, "1000").catch(() => {});
}
