import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Logger, runMigrations } from "graphile-worker";
import { PG_MIGRATE_LOCK_ID, runner } from "node-pg-migrate";
import type pg from "pg";
import { InputError } from "@/lib/errors";
import { log } from "@/lib/server/log";
import { packageRoot } from "@/lib/server/package-root";
import { withConnection } from "./connect";

export const MIGRATIONS_FOLDER = path.join(packageRoot, "prisma", "migrations");

/** Kept out of `public`, which then holds just what the Prisma schema describes. */
const HISTORY_SCHEMA = "migrations";

/** Brings the queue's tables and Meruit's up to date. Of several callers, one works and the rest wait. */
export async function migrate(url: string): Promise<void> {
  await withConnection(url, async (connection) => {
    await lockSchema(connection);
    await runMigrations({ connectionString: url, logger: new Logger(() => () => {}) });
    refuseUnknownMigrations(await appliedMigrations(connection), "This database");
    const applied = await applyMigrations(connection);
    if (applied.length > 0) log.info({ migrations: applied }, "Migrated the database");
  });
}

/** Held until the connection ends. */
export async function lockSchema(connection: pg.Client): Promise<void> {
  await connection.query("SELECT pg_advisory_lock($1)", [PG_MIGRATE_LOCK_ID]);
}

async function applyMigrations(connection: pg.Client): Promise<string[]> {
  const applied = await runner({
    dbClient: connection,
    dir: MIGRATIONS_FOLDER,
    direction: "up",
    migrationsSchema: HISTORY_SCHEMA,
    createMigrationsSchema: true,
    migrationsTable: "applied",
    singleTransaction: true,
    noLock: true,
    log: () => {},
  });
  return applied.map(({ name }) => name);
}

export function knownMigrations(): string[] {
  return readdirSync(MIGRATIONS_FOLDER)
    .map((file) => path.basename(file, ".sql"))
    .sort();
}

export function migrationSql(name: string): string {
  return readFileSync(path.join(MIGRATIONS_FOLDER, `${name}.sql`), "utf8");
}

export async function appliedMigrations(connection: pg.Client): Promise<string[]> {
  const table = `${HISTORY_SCHEMA}.applied`;
  const found = await connection.query("SELECT to_regclass($1) AS name", [table]);
  if (!found.rows[0].name) return [];
  const { rows } = await connection.query(`SELECT name FROM ${table} ORDER BY id`);
  return rows.map(({ name }) => name);
}

export function refuseUnknownMigrations(applied: string[], subject: string): void {
  const known = knownMigrations();
  if (applied.every((name, index) => name === known[index])) return;
  throw new InputError(
    "newer-release",
    `${subject} was written by a newer release of Meruit. Upgrade this installation first.`,
  );
}
