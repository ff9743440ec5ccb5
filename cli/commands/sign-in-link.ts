import type { Command } from "commander";
import { dataFolderOption } from "@/cli/data-folder-option";

export default function defineSignInLink(command: Command): void {
  command
    .description("print a one-time sign-in link for a user, and log that it was printed")
    .argument("<email>", "the user's address")
    .addOption(dataFolderOption())
    .action(async (email: string, { dataDir }: { dataDir?: string }) => {
      const { withDatabase } = await import("@/lib/server/database/with-database");
      const { issueOperatorLink } = await import("@/lib/server/sign-in/issue-operator-link");
      await withDatabase({ dataDir, need: "existing" }, async () => {
        process.stdout.write(`${await issueOperatorLink(email)}\n`);
      });
    });
}
