import type { Command } from "commander";
import { withDatabase } from "@/lib/server/database/with-database";
import { issueOperatorLink } from "@/lib/server/sign-in/issue-operator-link";
import { dataFolderOption } from "../data-folder-option";

export default function signInLink(command: Command): void {
  command
    .description("Print a one-time sign-in link for a user, and log that it was printed")
    .argument("<email>")
    .addOption(dataFolderOption())
    .action((email: string, { dataDir }: { dataDir?: string }) =>
      withDatabase({ dataDir, need: "existing" }, async () => {
        process.stdout.write(`${await issueOperatorLink(email)}\n`);
      }),
    );
}
