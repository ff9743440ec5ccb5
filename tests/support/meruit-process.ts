import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "@/lib/server/free-port";
import { packageRoot } from "@/lib/server/package-root";

const COMMAND = path.join(packageRoot, "dist", "meruit.js");

/** What a test's own process may have set, which the command must find out for itself. */
const UNSET = { DATABASE_URL: "", MERUIT_URL: "", AUTH_SECRET: "", SMTP_URL: "", NODE_ENV: "" };

/** Starts the built command. */
export function launch(options: string[], settings: Record<string, string> = {}) {
  const child = spawn(process.execPath, [COMMAND, ...options], {
    env: { ...process.env, ...UNSET, ...settings },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  }
  const ended = once(child, "close").then(([status]) => ({ status, output }));
  return {
    pid: child.pid!,
    /** Settles once it, and every process that shares its output, has ended. */
    ended,
    output: () => output,
    async printed(text: string) {
      while (!output.includes(text)) {
        const outcome = await Promise.race([ended, sleep(50)]);
        if (outcome && !output.includes(text)) throw new Error(`It ended, saying:\n${output}`);
      }
    },
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}

export async function launchServer(options: string[], settings?: Record<string, string>, port = 0) {
  port ||= await freePort();
  const server = launch(["serve", "--port", String(port), ...options], settings);
  await server.printed("Meruit is running");
  return { ...server, port, url: `http://localhost:${port}` };
}

export async function launchWorker(settings: Record<string, string>) {
  const worker = launch(["worker"], settings);
  await worker.printed("The worker is ready");
  return worker;
}

/** The live processes beneath `pid` whose command line holds `text`, nearest first. */
export function descendants(pid: number, text = ""): number[] {
  const table = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" });
  const rows = [...table.matchAll(/^ *(\d+) +(\d+) (.*)$/gm)];
  const family = [{ id: pid, command: "" }];
  for (const parent of family) {
    for (const [, id, parentId, command] of rows) {
      if (Number(parentId) === parent.id) family.push({ id: Number(id), command });
    }
  }
  return family.flatMap(({ id, command }) => (id !== pid && command.includes(text) ? [id] : []));
}

export function healthOf(port: number): Promise<number> {
  return fetch(`http://127.0.0.1:${port}/api/health`).then(
    ({ status }) => status,
    () => 0,
  );
}
