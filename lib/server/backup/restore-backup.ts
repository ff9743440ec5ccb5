import { pipeline } from "node:stream/promises";
import pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import { InputError } from "@/lib/errors";
import { withConnection } from "@/lib/server/database/connect";
import { storeSetting } from "@/lib/server/database/installation";
import { knownMigrations, lockSchema, migrate, migrationSql } from "@/lib/server/database/migrate";
import { copyTarget, listTables, useExactText } from "./catalog";
import { type BackupHeader, PASSING_TABLES } from "./format";
import { type Backup, damaged } from "./read-backup";

/** SQLSTATE classes: a value that its column can't hold, and a broken constraint. */
const BAD_DATA = /^2[23]/;

/**
 * Rebuilds the tables as the backup's release had them, fills them, and applies the later
 * migrations. It is one transaction, so a failure at any point leaves the old data as it was.
 */
export async function restoreBackup(
  url: string,
  backup: Backup,
  overwrite: boolean,
): Promise<void> {
  await migrate(url);
  await withConnection(url, async (connection) => {
    await useExactText(connection);
    await lockSchema(connection);
    await connection.query("BEGIN");
    if (!overwrite && (await holdsData(connection))) {
      throw new InputError(
        "would-overwrite",
        "This installation already holds data. To replace all of it, add --overwrite.",
      );
    }
    await dropEverything(connection);

    const { migrations, createdAt } = backup.header;
    for (const name of migrations) await connection.query(migrationSql(name));
    await loadTables(connection, backup).catch((error) => {
      throw error instanceof pg.DatabaseError && BAD_DATA.test(error.code ?? "")
        ? damaged()
        : error;
    });
    await resumeWork(connection, backup.header);
    for (const name of knownMigrations().slice(migrations.length)) {
      await connection.query(migrationSql(name));
    }
    await storeSetting(connection, "lastBackup", createdAt);
    await connection.query("COMMIT");
    await connection.query("ANALYZE");
  });
}

/** A server that was only started has its settings, and a first user who never signed in. */
async function holdsData(connection: pg.Client): Promise<boolean> {
  const checks = (await listTables(connection))
    .filter(({ name }) => ![...PASSING_TABLES, "Setting", "User"].includes(name))
    .map(({ name }) => `EXISTS (SELECT FROM ${pg.escapeIdentifier(name)})`);
  checks.push(`EXISTS (SELECT FROM "User" WHERE "emailVerified" IS NOT NULL)`);
  const { rows } = await connection.query(`SELECT ${checks.join(" OR ")} AS found`);
  return rows[0].found;
}

/** Object by object, since on a managed server the schema itself may belong to someone else. */
async function dropEverything(connection: pg.Client): Promise<void> {
  const drops = await statements(
    connection,
    `SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) FROM (
       SELECT oid, relnamespace, 'TABLE', oid::regclass::text FROM pg_class WHERE relkind = 'r'
       UNION ALL SELECT oid, pronamespace, 'ROUTINE', oid::regprocedure::text FROM pg_proc
       UNION ALL SELECT oid, typnamespace, 'TYPE', oid::regtype::text FROM pg_type WHERE typtype = 'e'
     ) AS object (id, namespace, kind, name)
     WHERE namespace = 'public'::regnamespace
       AND id NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`,
  );
  await connection.query(drops);
  await connection.query("DELETE FROM graphile_worker._private_jobs");
  await connection.query("DELETE FROM graphile_worker._private_job_queues");
}

/** Foreign keys and triggers are set aside during the load. Putting the keys back checks them. */
async function loadTables(connection: pg.Client, backup: Backup): Promise<void> {
  const eachKey = (action: string): Promise<string> =>
    statements(
      connection,
      `SELECT format('ALTER TABLE %s ${action}', conrelid::regclass, conname, pg_get_constraintdef(oid))
       FROM pg_constraint WHERE contype = 'f' AND connamespace = 'public'::regnamespace`,
    );
  const addKeys = await eachKey("ADD CONSTRAINT %I %s");
  await connection.query(await eachKey("DROP CONSTRAINT %I"));
  for (const table of backup.header.tables) {
    const name = pg.escapeIdentifier(table.name);
    await connection.query(`ALTER TABLE ${name} DISABLE TRIGGER USER; DELETE FROM ${name}`);
    const copy = connection.query(copyFrom(`COPY ${copyTarget(table)} FROM STDIN`));
    await pipeline(backup.nextTable(), copy);
    await connection.query(`ALTER TABLE ${name} ENABLE TRIGGER USER`);
  }
  await backup.confirmIntact();
  await connection.query(addKeys);
}

async function resumeWork(connection: pg.Client, { sequences, jobs }: BackupHeader): Promise<void> {
  for (const { name, value } of sequences) {
    await connection.query("SELECT setval(quote_ident($1), $2)", [name, value]);
  }
  for (const { task, payload, queue, runAt, maxAttempts, key, priority } of jobs) {
    await connection.query("SELECT graphile_worker.add_job($1, $2, $3, $4, $5, $6, $7)", [
      ...[task, JSON.stringify(payload), queue, runAt, maxAttempts, key, priority],
    ]);
  }
}

async function statements(connection: pg.Client, query: string): Promise<string> {
  const { rows } = await connection.query({ text: query, rowMode: "array" });
  return rows.join(";\n");
}
