import { type ChildProcessByStdio, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, statSync } from "node:fs";
import path from "node:path";
import type { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { InputError } from "@/lib/errors";
import { postgresFolder } from "@/lib/server/settings";
import { clusterFolder, clusterVersion } from "./data-folder";
import { findPostgres, OLDEST_POSTGRES } from "./find-postgres";
import { installCommand } from "./install-commands";

export interface Programs {
  folder: string;
  /** Whom they run as, when that is not the present user: PostgreSQL refuses to run as root. */
  account?: { uid: number; gid: number };
}

export type PostgresProcess = ChildProcessByStdio<Writable, null, Readable>;

/** A cluster can be opened only by the major version that made it. */
export function choosePrograms(dataFolder: string): Programs {
  const version = clusterVersion(dataFolder);
  const found = findPostgres(postgresFolder()).find(
    (candidate) => version === undefined || candidate.version === version,
  );
  if (found) return { folder: found.folder, account: unprivilegedAccount(dataFolder) };
  if (version !== undefined) {
    throw new InputError(
      "postgres-missing",
      `This data folder needs PostgreSQL ${version}, which is not installed. Install it, or ` +
        "restore a backup into a new data folder.",
    );
  }
  const command = installCommand("postgres");
  throw new InputError(
    "postgres-missing",
    `PostgreSQL ${OLDEST_POSTGRES} or later is not installed. Install it, or set DATABASE_URL.` +
      (command ? ` To install it, run:\n  ${command}` : ""),
  );
}

/**
 * The unprivileged account may be unable to pass through the cluster's parent folders, so on Linux
 * it is handed the folder already open. The folders above can then stay closed to everyone.
 */
export function spawnProgram(
  { folder, account }: Programs,
  name: string,
  cluster: string,
  options: string[],
): PostgresProcess {
  const descriptor = openSync(cluster, "r");
  try {
    return spawn(path.join(folder, name), options, {
      ...account,
      cwd: "/",
      env: {
        PATH: process.env.PATH,
        PGDATA: account && process.platform === "linux" ? "/proc/self/fd/3" : cluster,
        LC_ALL: "C",
        NODE_ENV: process.env.NODE_ENV,
      },
      // Its own process group: Ctrl-C must not stop it before those who use it.
      detached: true,
      stdio: ["pipe", "ignore", "pipe", descriptor],
    }) as PostgresProcess;
  } finally {
    closeSync(descriptor);
  }
}

export async function finish(child: PostgresProcess, input = ""): Promise<void> {
  // A program that fails before it reads is reported by its exit status.
  child.stdin.on("error", () => {}).end(input);
  const [complaint, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  if (status !== 0) {
    throw new InputError("postgres-failed", `PostgreSQL could not be set up:\n${complaint.trim()}`);
  }
}

function unprivilegedAccount(dataFolder: string): Programs["account"] {
  if (process.getuid?.() !== 0) return undefined;
  const owner = statSync(clusterFolder(dataFolder), { throwIfNoEntry: false });
  if (owner?.uid) return { uid: owner.uid, gid: owner.gid };
  const lookUp = (option: string, user: string): number =>
    Number(spawnSync("id", [option, user], { encoding: "utf8" }).stdout);
  const user = lookUp("-u", "postgres") ? "postgres" : "nobody";
  return { uid: lookUp("-u", user), gid: lookUp("-g", user) };
}
