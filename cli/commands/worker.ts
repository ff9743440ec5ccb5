import type { Command } from "commander";
import { dataFolderOption } from "@/cli/data-folder-option";

export default function defineWorker(command: Command): void {
  command
    .description("run one more worker, on DATABASE_URL or a data folder")
    .addOption(dataFolderOption())
    .option("--check", "start nothing; exit with 0 only if a worker on this machine is alive")
    .action(async ({ dataDir, check }: { dataDir?: string; check?: boolean }) => {
      const { work, workerIsAlive } = await import("@/lib/server/service/work");
      if (!check) return work(dataDir);
      const alive = await workerIsAlive(dataDir);
      console.error(alive ? "A worker is alive here." : "No worker is alive here.");
      process.exitCode = alive ? 0 : 1;
    });
}
