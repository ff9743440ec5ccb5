// With a name, runs NAME.bench.ts, which sees the options as its own. With none, runs the whole page.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { Command, Option } from "commander";
import { STUDY_SUFFIX, studyNames } from "./page-commands";
import { runPage } from "./run-page";

const names = studyNames();
const name = process.argv[2];

if (names.includes(name)) {
  const file = path.join(import.meta.dirname, name + STUDY_SUFFIX);
  process.argv.splice(1, 2, file);
  await import(pathToFileURL(file).href);
} else {
  new Command("npm run bench --")
    .usage("[options] | STUDY [the study's options]")
    .description(
      "Runs every command of docs/benchmarks.md in order. Set CMDSTAN to CmdStan's folder for the comparisons with it.",
    )
    .option("--data <folder>", "the public data that the page names")
    .option("--python <program>", "a Python that has the peers that the page names")
    .addOption(new Option("--only <studies...>", "run only these studies' commands").choices(names))
    .option("--list", "say what would run and for how long, and run nothing")
    .showHelpAfterError()
    .action(({ data, python, ...options }) =>
      runPage({ data, python, CMDSTAN: process.env.CMDSTAN }, options),
    )
    .parse();
}
