#!/usr/bin/env node
import { Command } from "commander";
import { RELEASE } from "@/lib/fees/record/release";
import { EXIT_STATUS, reportFailure } from "./exit-status";

/** Each is the file `commands/<name>.ts`, which is loaded only when it is asked for. */
const SUBCOMMANDS = new Map([
  ["allocate", "divide a fund among firms, from their ratings of each other"],
  ["collusion", "look for pacts, rings and sabotage in ratings"],
  ["verify", "recompute a record, and say whether it holds"],
  ["simulate", "make a rating file whose true shares are known"],
  ["publication-bias", "correct a rate seen in published opinions for those left unpublished"],
  ["doctrine-space", "map case law from its citations"],
  ["vote-forecast", "forecast the justices' votes in pending cases"],
  ["judge-names", "find the judges in dockets, and tell who is who"],
  ["judge-disagreement", "estimate how many outcomes depend on which judges were assigned"],
  ["authorship", "tell which judge wrote an unsigned opinion"],
  ["topic-shifts", "find topics in opinions, and how their words differ by region and period"],
  ["serve", "run the database, the web server and a worker"],
  ["worker", "run one more worker"],
  ["sign-in-link", "print a one-time sign-in link"],
  ["reset-second-factor", "remove a user's second factor"],
  ["backup", "save everything stored to one file"],
  ["restore", "load a backup"],
]);

async function main(): Promise<void> {
  const program = new Command("meruit")
    .description("Divides a class-action fee award among law firms, and analyses courts.")
    .version(RELEASE)
    .showHelpAfterError("Add --help to see the options.")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_STATUS.refused));

  const asked = process.argv[process.argv[2] === "help" ? 3 : 2];
  for (const [name, summary] of SUBCOMMANDS) {
    const command = program.command(name).summary(summary);
    if (name === asked) (await import(`./commands/${name}.ts`)).default(command);
  }
  await program.parseAsync();
}

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(error);
  process.exit();
});

await main().catch(reportFailure);
