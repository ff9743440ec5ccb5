import type { Command } from "commander";
import { dataFolderOption } from "@/cli/data-folder-option";
import type { BackupOptions } from "@/lib/server/backup/back-up";

export default function defineBackup(command: Command): void {
  command
    .description("copy everything stored into one file, even while the server runs")
    .argument("<file>", 'the file to write, or "-" for standard output')
    .addOption(dataFolderOption())
    .option("--overwrite", "replace the file if it exists")
    .action(async (file: string, options: BackupOptions) => {
      const { backUp } = await import("@/lib/server/backup/back-up");
      await backUp(file, options);
      console.error("The backup is written. It holds every ballot, so keep it as you would them.");
    });
}
