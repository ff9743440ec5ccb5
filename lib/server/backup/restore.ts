import { open } from "node:fs/promises";
import type { Readable } from "node:stream";
import { InputError } from "@/lib/errors";
import { reachDatabase } from "@/lib/server/cluster/reach-database";
import { withConnection } from "@/lib/server/database/connect";
import { appliedMigrations } from "@/lib/server/database/migrate";
import { hasSetting } from "@/lib/server/settings";
import type { BackupOptions } from "./back-up";
import { readBackup } from "./read-backup";
import { restoreBackup } from "./restore-backup";

/** Restores a file, or standard input for "-", and says when that backup was taken. */
export async function restore(
  file: string,
  { dataDir, overwrite }: BackupOptions,
): Promise<string> {
  if (dataDir && hasSetting("DATABASE_URL")) {
    throw new InputError(
      "two-databases",
      "Both --data-dir and DATABASE_URL are given. Give only the one to restore into.",
    );
  }
  const backup = await readBackup(file === "-" ? process.stdin : await openFile(file));
  const { url, stop } = await reachDatabase({ dataDir, need: "own" });
  try {
    // A data folder's lock has already shown that nothing runs on it.
    if (hasSetting("DATABASE_URL")) await refuseIfInUse(url);
    await restoreBackup(url, backup, overwrite ?? false);
  } finally {
    await stop();
  }
  return backup.header.createdAt;
}

async function openFile(file: string): Promise<Readable> {
  const handle = await open(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError("cannot-read", `Cannot read ${file} (${code}).`);
  });
  return handle.createReadStream();
}

function refuseIfInUse(url: string): Promise<void> {
  return withConnection(url, async (connection) => {
    if ((await appliedMigrations(connection)).length === 0) return;
    const { rowCount } = await connection.query(
      `SELECT FROM "Worker" WHERE "seenAt" > now() - interval '15 seconds'`,
    );
    if (!rowCount) return;
    throw new InputError("database-in-use", "Meruit is running on this database. Stop it first.");
  });
}
