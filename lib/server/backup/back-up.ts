import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { InputError } from "@/lib/errors";
import { reachDatabase } from "@/lib/server/cluster/reach-database";
import { withConnection } from "@/lib/server/database/connect";
import { storeSetting } from "@/lib/server/database/installation";
import type { BackupHeader } from "./format";
import { writeBackup } from "./write-backup";

export interface BackupOptions {
  dataDir?: string;
  overwrite?: boolean;
}

/** Writes a backup to a file, or to standard output for "-". It migrates nothing, so it is safe before an upgrade. */
export async function backUp(file: string, { dataDir, overwrite }: BackupOptions): Promise<void> {
  if (file !== "-" && !overwrite && existsSync(file)) {
    throw new InputError("would-overwrite", `${file} exists. To replace it, add --overwrite.`);
  }
  const { url, stop } = await reachDatabase({ dataDir, need: "existing" });
  try {
    const { createdAt } = await (file === "-" ? writeBackup(url, process.stdout) : save(url, file));
    await withConnection(url, (connection) => storeSetting(connection, "lastBackup", createdAt));
  } finally {
    await stop();
  }
}

/** The file takes its name only when it is whole and on the disk. */
async function save(url: string, file: string): Promise<BackupHeader> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    const handle = await open(partial, "wx", 0o600);
    const header = await writeBackup(url, handle.createWriteStream({ flush: true }));
    await rename(partial, file);
    return header;
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new InputError("cannot-write", `The backup could not be written to ${file} (${code}).`);
  } finally {
    if (existsSync(partial)) await rm(partial);
  }
}
