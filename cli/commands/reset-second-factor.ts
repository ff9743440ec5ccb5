import type { Command } from "commander";
import { dataFolderOption } from "@/cli/data-folder-option";

export default function defineResetSecondFactor(command: Command): void {
  command
    .description("let a user who has lost their phone and recovery codes set up a new app")
    .argument("<email>", "the user's address")
    .addOption(dataFolderOption())
    .action(async (email: string, { dataDir }: { dataDir?: string }) => {
      const { withDatabase } = await import("@/lib/server/database/with-database");
      const { resetByOperator } = await import("@/lib/server/second-factor/reset-by-operator");
      await withDatabase({ dataDir, need: "existing" }, () => resetByOperator(email));
      console.error(`${email} is signed out, and can set up a new app at their next sign-in.`);
    });
}
