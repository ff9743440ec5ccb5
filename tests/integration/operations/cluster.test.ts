import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { pidFile } from "@/lib/server/cluster/data-folder";
import { probeCluster } from "@/lib/server/cluster/probe-cluster";
import { choosePrograms } from "@/lib/server/cluster/programs";
import { reachDatabase } from "@/lib/server/cluster/reach-database";
import { startCluster } from "@/lib/server/cluster/start-cluster";
import { startPostgres } from "@/lib/server/cluster/start-postgres";
import { withConnection } from "@/lib/server/database/connect";
import { appliedMigrations, knownMigrations, migrate } from "@/lib/server/database/migrate";
import { freePort } from "@/lib/server/free-port";
import { schemaDifference } from "@/scripts/schema-difference";

// mkdtemp closes the parent to other users, and the name is too long for a socket's path.
const scratch = mkdtempSync(path.join(tmpdir(), "meruit-cluster-"));
const folder = path.join(scratch, process.platform === "linux" ? "long name ".repeat(12) : "data");
const ask = async (url, sql) => (await withConnection(url, (db) => db.query(sql))).rows[0];
const serverPid = () => Number(readFileSync(pidFile(folder), "utf8").split("\n")[0]);
let cluster;

beforeAll(async () => {
  delete process.env.DATABASE_URL;
  cluster = await startCluster(folder);
});

afterAll(async () => {
  await cluster.stop();
  rmSync(scratch, { recursive: true });
});

test("the cluster is durable, private and not run by a superuser", async () => {
  expect(await ask(cluster.url, "SHOW fsync")).toEqual({ fsync: "on" });
  expect(await ask(cluster.url, "SHOW is_superuser")).toEqual({ is_superuser: "off" });
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  const wrongPassword = cluster.url.replace(/:\w+@/, ":guess@");
  await expect(ask(wrongPassword, "SELECT 1")).rejects.toThrow("authentication failed");
});

test("servers that start together migrate once, and the result is the Prisma schema", async () => {
  await Promise.all([migrate(cluster.url), migrate(cluster.url), migrate(cluster.url)]);
  expect(await withConnection(cluster.url, appliedMigrations)).toEqual(knownMigrations());
  expect(await schemaDifference(cluster.url)).toBe("");

  await ask(cluster.url, `ALTER TABLE "Setting" ADD COLUMN stray int`);
  expect(await schemaDifference(cluster.url)).toContain('DROP COLUMN "stray"');
});

test("a database from a newer release is refused", async () => {
  await ask(
    cluster.url,
    "INSERT INTO migrations.applied (name, run_on) VALUES ('9999_next', now())",
  );
  await expect(migrate(cluster.url)).rejects.toThrow("newer release");
});

test("a folder in use is refused to a second owner, and shared with a command", async () => {
  await expect(startCluster(folder)).rejects.toThrow("already running");
  const visit = await reachDatabase({ dataDir: folder, need: "existing" });
  await visit.stop();
  expect(await ask(visit.url, "SELECT 1 AS one")).toEqual({ one: 1 });
});

test("a command does not create data in a mistyped folder", async () => {
  const choice = { dataDir: path.join(scratch, "typo"), need: "existing" };
  await expect(reachDatabase(choice)).rejects.toThrow("no Meruit data");
});

test("a copy of a running folder is never taken for the original", async () => {
  const copy = path.join(scratch, "copy");
  cpSync(folder, copy, { recursive: true, filter: (file) => !file.endsWith(".sock") });
  expect(await probeCluster(copy)).toEqual({ state: "stopped" });
});

test("a killed PostgreSQL comes back at the same address with its data", async () => {
  await ask(cluster.url, `INSERT INTO "Setting" VALUES ('kept', 'yes')`);
  process.kill(serverPid(), "SIGKILL");
  const read = () => ask(cluster.url, `SELECT value FROM "Setting" WHERE key = 'kept'`);
  await expect.poll(read, { timeout: 30_000, interval: 200 }).toEqual({ value: "yes" });
});

test("a leftover pid file that names another process blocks nothing and harms nobody", async () => {
  const [, ...rest] = readFileSync(pidFile(folder), "utf8").split("\n");
  await cluster.stop();
  const bystander = spawn("sleep", ["60"]);
  writeFileSync(pidFile(folder), [bystander.pid, ...rest].join("\n"));
  cluster = await startCluster(folder);
  bystander.kill("SIGTERM");
  expect(await once(bystander, "exit")).toEqual([null, "SIGTERM"]);
});

test("a server left running by a dead launcher is replaced", async () => {
  await cluster.stop();
  const orphan = await startPostgres(folder, choosePrograms(folder), await freePort());
  cluster = await startCluster(folder);
  await expect.poll(() => orphan.exitCode).toBe(0);
  expect(await ask(cluster.url, "SELECT 1 AS one")).toEqual({ one: 1 });
});

test("a folder from a PostgreSQL that is not installed names the version it needs", async () => {
  writeFileSync(path.join(scratch, "copy", "postgres", "PG_VERSION"), "99\n");
  await expect(startCluster(path.join(scratch, "copy"))).rejects.toThrow("needs PostgreSQL 99");
});
