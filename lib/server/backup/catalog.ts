import pg from "pg";
import type { BackupTable } from "./format";

/** Read from the catalog, so that a new table is backed up without anyone remembering to list it. */
export async function listTables(connection: pg.Client): Promise<BackupTable[]> {
  const { rows } = await connection.query(`
    SELECT relname AS name, json_agg(attname ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
      AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname`);
  return rows;
}

export function copyTarget({ name, columns }: BackupTable): string {
  return `${pg.escapeIdentifier(name)} (${columns.map(pg.escapeIdentifier).join(", ")})`;
}

/** Dates and numbers are then written and read exactly, however the server is configured. */
export async function useExactText(connection: pg.Client): Promise<void> {
  await connection.query(`
    SET client_encoding = 'UTF8'; SET datestyle = 'ISO'; SET extra_float_digits = 3;
    SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0`);
}
