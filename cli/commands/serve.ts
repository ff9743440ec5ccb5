import { type Command, Option } from "commander";
import { dataFolderOption } from "@/cli/data-folder-option";
import { wholeNumber } from "@/cli/whole-number";
import type { ServeOptions } from "@/lib/server/service/serve";

export default function defineServe(command: Command): void {
  command
    .description("run the database, the web server and a worker")
    .addOption(
      new Option("--port <number>", "the port to listen on")
        .env("PORT")
        .default(3000)
        .argParser(wholeNumber(0, 65_535)),
    )
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .addOption(dataFolderOption())
    .option("--demo", "add a simulated matter, with a sign-in link for each role")
    .option("--no-worker", "leave jobs to `meruit worker` processes")
    .action(async (options: ServeOptions) => {
      const { serve } = await import("@/lib/server/service/serve");
      await serve(options);
    });
}
