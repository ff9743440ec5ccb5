import { type Command, Option } from "commander";
import type { Analysis } from "@/lib/analyses/analysis";
import { csvRows, type Findings } from "@/lib/analyses/findings";
import { parseOptions } from "@/lib/analyses/options";
import { defaultAnalysisSeed } from "@/lib/analyses/request";
import { runAnalysis } from "@/lib/analyses/run-analysis";
import { InputError } from "@/lib/errors";
import { sourceFromPath } from "@/lib/tables/file-source";
import type { TableAnswers } from "@/lib/tables/questions";
import { writeCsv } from "@/lib/tables/write-csv";
import { addAnalysisOptions, flagOf } from "./analyses/analysis-options";
import { printFindings } from "./analyses/print-findings";
import { commandComputation, type ComputingFlags, jsonOption, seedOption } from "./computing";
import { printMessage } from "./output";
import { checkOutputPaths, writeOutputFile } from "./output-file";
import { printJson } from "./print-json";
import { addTableOptions } from "./reading-options";

type Flags = ComputingFlags & TableAnswers & { csv?: string } & Record<string, unknown>;

/** A flag that writes one of the findings' attachments to a file. */
interface SavingFlag {
  key: string;
  description: string;
  attachment: string;
}

/** A command's file is then one line: `export default analysisCommand(definition)`. */
export function analysisCommand(
  analysis: Analysis,
  saving?: SavingFlag,
): (command: Command) => void {
  return (command) => {
    command.description(`${analysis.answers} ${analysis.needs}`);
    addAnalysisOptions(command, analysis);
    if (saving) command.option(`${flagOf(saving.key)} <file>`, saving.description);
    addTableOptions(command)
      .addOption(
        new Option("--dates <order>", "how 01/02/2024 is meant").choices([
          "month-first",
          "day-first",
        ]),
      )
      .option("--csv <prefix>", "also write each table in full, to PREFIX-<table>.csv")
      .addOption(seedOption())
      .addOption(jsonOption())
      .action(() => runCommand(analysis, command.args, command.opts(), saving));
  };
}

async function runCommand(
  analysis: Analysis,
  paths: string[],
  flags: Flags,
  saving?: SavingFlag,
): Promise<void> {
  const options = parseOptions(analysis, flags, ({ key }) => flagOf(key));
  const seed = flags.seed ?? defaultAnalysisSeed(analysis, options);
  const answers = { sheet: flags.sheet, decimal: flags.decimal, dates: flags.dates };
  const inputs = Object.entries(analysis.inputs);
  const runsEachFile = inputs.some(([, { positional, several }]) => positional && !several);
  const runs = runsEachFile ? paths.map((path) => [path]) : [paths];
  if (flags.csv !== undefined && runs.length > 1) {
    throw new InputError("bad-option", "--csv takes one input file at a time.");
  }

  for (const ownPaths of runs) {
    const files = inputs.flatMap(([input, { positional }]) => {
      const given = positional ? ownPaths : ([flags[input] ?? []].flat() as string[]);
      return given.map((path) => ({ input, source: sourceFromPath(path), answers }));
    });
    const inputPaths = files.map(({ source }) => source.name);
    const csvPath = (table: string): string => `${flags.csv}-${table}.csv`;
    if (flags.csv !== undefined) checkOutputPaths([csvPath("table")], []);
    const savePath = saving && (flags[saving.key] as string | undefined);
    checkOutputPaths([savePath], inputPaths);
    const findings = await runAnalysis(analysis, files, options, commandComputation(seed));

    for (const warning of findings.warnings) printMessage(`Warning: ${warning}`);
    if (flags.json) printJson(findings.result);
    else printFindings(findings, runs.length > 1 ? ownPaths[0] : undefined);
    if (savePath) await saveAttachment(findings, saving.attachment, savePath);
    if (flags.csv === undefined) continue;
    checkOutputPaths(
      findings.tables.map(({ name }) => csvPath(name)),
      inputPaths,
    );
    for (const table of findings.tables)
      await writeOutputFile(csvPath(table.name), writeCsv(csvRows(table)));
  }
}

async function saveAttachment(findings: Findings, wanted: string, path: string): Promise<void> {
  for await (const { name, value } of findings.attachments?.() ?? []) {
    if (name === wanted) return writeOutputFile(path, JSON.stringify(value));
  }
}
