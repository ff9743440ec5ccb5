import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

export const ROLE = "meruit";

export function clusterFolder(dataFolder: string): string {
  return path.join(dataFolder, "postgres");
}

export function passwordFile(dataFolder: string): string {
  return path.join(dataFolder, "database-password");
}

export function pidFile(dataFolder: string): string {
  return path.join(clusterFolder(dataFolder), "postmaster.pid");
}

/** The major version of the folder's cluster, or undefined if it has none yet. */
export function clusterVersion(dataFolder: string): number | undefined {
  const file = path.join(clusterFolder(dataFolder), "PG_VERSION");
  return existsSync(file) ? Number(readFileSync(file, "utf8")) : undefined;
}

/** Tells a cluster from a copy of it, which has the same password and the same pid file. */
export function clusterName(dataFolder: string): string {
  const { dev, ino } = statSync(clusterFolder(dataFolder), { bigint: true });
  return `meruit-${dev}-${ino}`;
}

export function clusterUrl(dataFolder: string, port: number): string {
  const password = readFileSync(passwordFile(dataFolder), "utf8").trim();
  return `postgresql://${ROLE}:${password}@127.0.0.1:${port}/${ROLE}?sslmode=disable`;
}
