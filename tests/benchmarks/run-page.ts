import { spawnSync } from "node:child_process";
import { Duration } from "luxon";
import { plural } from "@/lib/plural";
import { run } from "@/scripts/run.js";
import { type PageCommand, pageCommands, suppliedArgs, type Supplies } from "./page-commands";

const HOW_TO_SUPPLY = { data: "--data DIR", python: "--python PYTHON", CMDSTAN: "CMDSTAN" };

/** Runs the page's commands in order, each in a process of its own. A failure stops no other. */
export function runPage(
  supplies: Supplies,
  { list, only }: { list?: boolean; only?: string[] },
): void {
  const commands = pageCommands().filter(({ study }) => only?.includes(study) ?? true);
  const lacking = ({ needs }: PageCommand): string[] =>
    needs.filter((need) => !supplies[need]).map((need) => HOW_TO_SUPPLY[need]);
  const runnable = commands.filter((command) => lacking(command).length === 0);
  const skipped = commands.filter((command) => !runnable.includes(command));
  const seconds = runnable.reduce((sum, command) => sum + (command.seconds ?? 0), 0);

  console.log(`${plural(runnable.length, "command")}, about ${duration(seconds)} on two cores:`);
  for (const { text } of runnable) console.log(`  ${text}`);
  for (const command of skipped)
    console.log(`Skipped for want of ${lacking(command).join(" and ")}: ${command.text}`);
  if (list) return;

  // Many studies time the built command, which must not be older than the sources.
  run(process.execPath, ["scripts/build.js"]);
  const failed = runnable.filter((command) => !succeeds(command, supplies));
  const finished = runnable.length - failed.length;
  console.log(`\n${finished} finished, ${failed.length} failed, ${skipped.length} skipped.`);
  for (const { text } of failed) console.log(`Failed: ${text}`);
  if (failed.length > 0) process.exitCode = 1;
}

function succeeds(command: PageCommand, supplies: Supplies): boolean {
  console.log(`\n## ${command.text}`);
  const start = performance.now();
  const args = [process.argv[1], command.study, ...suppliedArgs(command, supplies)];
  const { status } = spawnSync(process.execPath, [...process.execArgv, ...args], {
    stdio: "inherit",
  });
  console.log(`\nTook ${duration((performance.now() - start) / 1000)}.`);
  return status === 0;
}

function duration(seconds: number): string {
  const rounded = seconds < 120 ? Math.ceil(seconds) : 60 * Math.round(seconds / 60);
  return (
    Duration.fromObject({ seconds: rounded }, { locale: "en" }).rescale().toHuman() || "no time"
  );
}
