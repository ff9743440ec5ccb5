import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { log } from "@/lib/server/log";

const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 10_000;

interface Service {
  name: string;
  /** Resolves once the process is ready for work, and leaves none behind if it rejects. */
  start(): Promise<ChildProcess>;
  stop(child: ChildProcess): void;
}

export interface Stoppable {
  stop(): Promise<void>;
}

export function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

/** Starts a process again whenever it ends. Only a failure of the first start is the caller's. */
export async function keepRunning(service: Service): Promise<Stoppable> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function outlast(child: ChildProcess): Promise<void> {
    if (hasEnded(child)) return;
    const stop = (): void => service.stop(child);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    await once(child, "exit");
    signal.removeEventListener("abort", stop);
  }

  async function restart(): Promise<ChildProcess | undefined> {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      await sleep(pause, undefined, { signal }).catch(() => {});
      if (signal.aborted) return undefined;
      try {
        return await service.start();
      } catch (err) {
        log.error({ err, service: service.name }, "Could not start again; will retry");
      }
    }
  }

  async function watch(child?: ChildProcess): Promise<void> {
    for (; child; child = await restart()) {
      await outlast(child);
      if (signal.aborted) return;
      const status = child.signalCode ?? child.exitCode;
      log.error({ service: service.name, status }, "Ended unexpectedly; starting it again");
    }
  }

  const watching = watch(await service.start());
  return {
    stop() {
      stopping.abort();
      return watching;
    },
  };
}
