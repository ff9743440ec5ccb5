import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type pg from "pg";
import { to as copyTo } from "pg-copy-streams";
import { InputError } from "@/lib/errors";
import { withConnection } from "@/lib/server/database/connect";
import { appliedMigrations } from "@/lib/server/database/migrate";
import { copyTarget, listTables, useExactText } from "./catalog";
import { type BackupHeader, END_OF_TABLE, FORMAT, FORMAT_VERSION, PASSING_TABLES } from "./format";

/** Streams the database as it stood at one instant, while others go on writing to it. */
export function writeBackup(url: string, destination: Writable): Promise<BackupHeader> {
  return withConnection(url, async (connection) => {
    await useExactText(connection);
    await connection.query("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    const header = await describeDatabase(connection);
    // Most of the bulk is hexadecimal or digits, on which harder squeezing gains little.
    await pipeline(contents(connection, header), createGzip({ level: 1 }), destination);
    return header;
  });
}

async function* contents(connection: pg.Client, header: BackupHeader): AsyncGenerator<Buffer> {
  yield Buffer.from(`${JSON.stringify(header)}\n`);
  for (const table of header.tables) {
    yield* connection.query(copyTo(`COPY ${copyTarget(table)} TO STDOUT`));
    yield END_OF_TABLE;
  }
}

async function describeDatabase(connection: pg.Client): Promise<BackupHeader> {
  const migrations = await appliedMigrations(connection);
  if (migrations.length === 0) throw new InputError("no-data", "This database has no Meruit data.");
  const tables = await listTables(connection);
  const sequences = await connection.query(`
    SELECT sequencename AS name, last_value::text AS value
    FROM pg_sequences WHERE schemaname = 'public' AND last_value IS NOT NULL`);
  // The queue's public view leaves out the payload.
  const jobs = await connection.query(`
    SELECT task_identifier AS task, payload, queue_name AS queue, jobs.run_at AS "runAt",
      jobs.max_attempts AS "maxAttempts", jobs.key, jobs.priority
    FROM graphile_worker.jobs JOIN graphile_worker._private_jobs USING (id)
    WHERE jobs.attempts < jobs.max_attempts OR jobs.locked_at IS NOT NULL ORDER BY id`);
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    createdAt: new Date().toISOString(),
    migrations,
    tables: tables.filter(({ name }) => !PASSING_TABLES.includes(name)),
    sequences: sequences.rows,
    jobs: jobs.rows,
  };
}
