import { type Command, Option } from "commander";
import type { Analysis } from "@/lib/analyses/analysis";
import { csvRows, type Findings, formatCell, ROWS_SHOWN } from "@/lib/analyses/findings";
import { type OptionField, optionFields, parseOptions } from "@/lib/analyses/options";
import { defaultAnalysisSeed } from "@/lib/analyses/request";
import { runAnalysis } from "@/lib/analyses/run-analysis";
import { InputError } from "@/lib/errors";
import { sourceFromPath } from "@/lib/tables/file-source";
import type { TableAnswers } from "@/lib/tables/questions";
import { type CsvRow, writeCsv } from "@/lib/tables/write-csv";
import { commandComputation, type ComputingFlags, jsonOption, seedOption } from "./computing";
import { printJson, printLine, printMessage, printTable } from "./output";
import { checkOutputPaths, writeOutputFile } from "./output-file";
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
    addFileOptions(command, analysis);
    for (const field of optionFields(analysis)) command.addOption(toOption(field));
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

function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function addFileOptions(command: Command, { inputs }: Analysis): void {
  const hasPositional = Object.values(inputs).some(({ positional }) => positional);
  for (const [key, { description, optional, several, positional }] of Object.entries(inputs)) {
    if (positional) {
      command.argument(
        "<files...>",
        several ? description : `${description} Each is run by itself.`,
      );
      continue;
    }
    // Beside FILE..., a flag that took several files would swallow those too; it is repeated instead.
    const option = new Option(
      `${flagOf(key)} <${several && !hasPositional ? "files..." : "file"}>`,
      description,
    );
    if (several) option.argParser((path, earlier: string[] = []) => [...earlier, path]);
    command.addOption(option.makeOptionMandatory(!optional));
  }
}

function toOption(field: OptionField): Option {
  const item = field.columnOf ? "column" : field.type === "number" ? "n" : "value";
  const value = field.type === "boolean" ? "" : ` <${field.isList ? `${item},${item}` : item}>`;
  const option = new Option(flagOf(field.key) + value, field.description);
  if (field.choices) option.choices(field.choices);
  if (field.type === "boolean" && field.default)
    return new Option(flagOf(field.key).replace("--", "--no-"), `turn off: ${field.description}`);
  return option.default(field.default).makeOptionMandatory(field.isRequired);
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

function printFindings(
  { headline, tables, diagnostics }: Findings,
  file: string | undefined,
): void {
  printLine(file ? `${file}: ${headline}` : headline);
  for (const { title, columns, rows } of tables) {
    printLine();
    printLine(title);
    printTable(
      columns.map((column, index) => ({
        heading: column.heading,
        cell: (row: CsvRow) => formatCell(row[index], column),
        align: column.format ? "right" : "left",
      })),
      rows.slice(0, ROWS_SHOWN),
    );
    if (rows.length > ROWS_SHOWN)
      printLine(`… and ${rows.length - ROWS_SHOWN} more rows, which --csv writes.`);
  }
  printLine();
  for (const { label, value } of diagnostics) printLine(`${label}: ${value}`);
  if (file) printLine();
}
