import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@/lib/errors";
import { log } from "@/lib/server/log";
import { clusterFolder, clusterName, pidFile } from "./data-folder";
import { probeCluster } from "./probe-cluster";
import { type Programs, spawnProgram } from "./programs";

const POLL_MS = 100;
const PATIENCE_MS = 60_000;

const SETTINGS = [
  "listen_addresses=127.0.0.1",
  "unix_socket_directories=",
  "max_connections=200",
  "fsync=on",
  "synchronous_commit=on",
  "timezone=UTC",
  // No statement, row or value in its log: these may hold scores.
  "log_min_messages=log",
  "log_min_error_statement=panic",
  "log_error_verbosity=terse",
  "log_checkpoints=off",
  "log_line_prefix=",
];

/** The caller holds the folder's lock, so any server still on the cluster is an orphan. */
export async function startPostgres(
  dataFolder: string,
  programs: Programs,
  port: number,
): Promise<ChildProcess> {
  const deadline = Date.now() + PATIENCE_MS;
  for (; ; await sleep(POLL_MS)) {
    const found = await probeCluster(dataFolder);
    if (found.state === "running") process.kill(found.pid, "SIGINT");
    const outcome =
      found.state === "stopped" ? await launch(dataFolder, programs, port) : "still in use";
    if (typeof outcome !== "string") return outcome;
    // A killed server's children hold its shared memory until they notice that it has gone.
    if (!outcome.includes("still in use") || Date.now() > deadline) {
      throw new InputError("postgres-failed", `PostgreSQL did not start: ${outcome}`);
    }
  }
}

/** Gives the ready server, or what it said before it gave up. */
async function launch(
  dataFolder: string,
  programs: Programs,
  port: number,
): Promise<ChildProcess | string> {
  // PostgreSQL would trust the pid in it. Its check of shared memory still bars a second server.
  await rm(pidFile(dataFolder), { force: true });
  const settings = [...SETTINGS, `port=${port}`, `cluster_name=${clusterName(dataFolder)}`];
  const options = settings.flatMap((setting) => ["-c", setting]);
  const child = spawnProgram(programs, "postgres", clusterFolder(dataFolder), options);
  await once(child, "spawn");
  stopIfOrphaned(child);

  let lastLine = "";
  let complaint: string | undefined;
  return new Promise((resolve) => {
    createInterface(child.stderr).on("line", (line) => {
      log[line.startsWith("PANIC") ? "error" : "debug"]({ service: "postgres" }, line);
      lastLine = line;
      if (/^(FATAL|PANIC)/.test(line) && !line.includes("the database system is"))
        complaint ??= line;
      if (line.endsWith("ready to accept connections")) resolve(child);
    });
    child.once("close", () => resolve(complaint ?? lastLine));
  });
}

/** A shell waits on a pipe from this process, and stops the server if the pipe just breaks. */
function stopIfOrphaned(server: ChildProcess): void {
  const watcher = spawn("/bin/sh", ["-c", 'read -r line || kill -INT "$0"', String(server.pid)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  server.once("exit", () => watcher.stdin.on("error", () => {}).end("\n"));
}
