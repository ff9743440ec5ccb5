import type { Command } from "commander";
import { dataFolderOption } from "@/cli/data-folder-option";

export default function defineWorker(command: Command): void {
  command
    .description("run one more worker, on DATABASE_URL or a data folder")
    .addOption(dataFolderOption())
    .action(async ({ dataDir }: { dataDir?: string }) => {
      const { work } = await import("@/lib/server/service/work");
      await work(dataDir);
    });
}
