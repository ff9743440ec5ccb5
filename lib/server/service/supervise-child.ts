import { type ChildProcess, fork } from "node:child_process";
import path from "node:path";
import { hasEnded, keepRunning, type Stoppable } from "@/lib/server/keep-running";
import { packageRoot, runsFromSource } from "@/lib/server/package-root";

const GRACE_MS = 8_000;

interface Child {
  name: "web" | "worker";
  settings?: Record<string, string>;
  /** Told each time that the process becomes ready, or ends. */
  onChange(ready: ChildProcess | undefined): void;
}

/** Keeps one of cli/processes running. It is ready when it sends its first message. */
export function superviseChild({ name, settings, onChange }: Child): Promise<Stoppable> {
  const entry = runsFromSource ? `cli/processes/${name}-process.ts` : `dist/${name}-process.js`;
  const start = (): Promise<ChildProcess> =>
    new Promise((resolve, reject) => {
      const child = fork(path.join(packageRoot, entry), {
        cwd: packageRoot,
        env: { ...process.env, ...settings },
        stdio: ["ignore", "inherit", "inherit", "ipc"],
      });
      child.on("error", reject);
      child.once("message", () => {
        onChange(child);
        resolve(child);
      });
      child.once("exit", () => {
        onChange(undefined);
        reject(new Error(`The ${name} process ended before it was ready.`));
      });
    });
  return keepRunning({ name, start, stop });
}

function stop(child: ChildProcess): void {
  child.kill("SIGTERM");
  setTimeout(() => hasEnded(child) || child.kill("SIGKILL"), GRACE_MS).unref();
}
