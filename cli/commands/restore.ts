import type { Command } from "commander";
import { dataFolderOption } from "@/cli/data-folder-option";
import type { BackupOptions } from "@/lib/server/backup/back-up";

export default function defineRestore(command: Command): void {
  command
    .description("load a backup into a stopped installation")
    .argument("<file>", 'the backup, or "-" for standard input')
    .addOption(dataFolderOption())
    .option("--overwrite", "replace the data that the installation holds")
    .action(async (file: string, options: BackupOptions) => {
      const { restore } = await import("@/lib/server/backup/restore");
      const takenAt = await restore(file, options);
      console.error(`Restored the backup of ${takenAt}. Everyone must sign in again.`);
    });
}
