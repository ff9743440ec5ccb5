import { type Command, Option } from "commander";
import { InputError } from "@/lib/errors";
import { allocateWithDraws } from "@/lib/fees/allocate";
import { type Allocation, type AllocationInput, type Method, METHODS } from "@/lib/fees/allocation";
import { defaultSeed } from "@/lib/fees/default-seed";
import { DEFAULT_METHOD, METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { parseDollars } from "@/lib/fees/money";
import {
  commandComputation,
  type ComputingFlags,
  drawsOption,
  jsonOption,
  seedOption,
} from "../computing";
import { printAllocation } from "../fees/print-allocation";
import {
  addRatingFileOptions,
  type RatingFile,
  type RatingFileFlags,
  withRatingFile,
} from "../fees/read-rating-file";
import { printJson, printLine, printMessage } from "../output";
import { checkOutputPaths, writeOutputFile } from "../output-file";

interface Flags extends ComputingFlags, RatingFileFlags {
  /** In cents. */
  fund?: number;
  method: Method;
  explain?: boolean;
  saveDraws?: string;
  record?: string;
}

export default function allocateCommand(command: Command): void {
  command
    .description("Divides a fund among firms, from their ratings of each other's work.")
    .option("--fund <dollars>", "the amount to divide, such as 1,250,000.00", parseFund)
    .addOption(
      new Option("--method <name>", "how to divide; one firm can game pairwise and individual")
        .choices(METHODS)
        .default(DEFAULT_METHOD),
    )
    .option("--explain", "show how each rating counted")
    .option("--save-draws <file>", "write the sampler's draws as CSV")
    .option("--record <file>", "write the record that `meruit verify` checks")
    .addOption(seedOption())
    .addOption(drawsOption())
    .addOption(jsonOption());
  addRatingFileOptions(command).action(allocateFiles);
}

function parseFund(text: string): number {
  const cents = parseDollars(text);
  if (cents === 0) throw new InputError("bad-amount", "The fund must be more than zero.");
  return cents;
}

async function allocateFiles(files: string[], flags: Flags): Promise<void> {
  if (files.length > 1 && (flags.saveDraws || flags.record)) {
    throw new InputError("one-file", "--save-draws and --record take one file of ratings.");
  }
  checkOutputPaths([flags.saveDraws, flags.record], files);
  const { easilyGamed, gaming } = METHOD_DESCRIPTIONS[flags.method];
  if (easilyGamed) printMessage(`Note on ${flags.method}: ${gaming}`);

  for (const [index, file] of files.entries()) {
    const allocation = await withRatingFile(file, flags, (read) => allocateFile(read, flags));
    const about = files.length > 1 ? ` on ${file}` : "";
    for (const { message } of allocation.notices) printMessage(`Note${about}: ${message}`);
    for (const warning of allocation.diagnostics.warnings)
      printMessage(`Warning${about}: ${warning}`);
    if (flags.json) {
      printJson(allocation);
    } else {
      if (index > 0) printLine();
      printAllocation(file, allocation);
    }
  }
}

async function allocateFile(read: RatingFile, flags: Flags): Promise<Allocation> {
  const { method, fund: fundCents, explain } = flags;
  const input: AllocationInput = { ...read.input, method, fundCents, draws: flags.draws };
  const computation = commandComputation(flags.seed ?? defaultSeed(input));
  const { allocation, draws } = await allocateWithDraws(input, computation, { explain });

  if (flags.saveDraws) {
    const { saveDraws } = await import("../fees/save-draws");
    await saveDraws(flags.saveDraws, input.firms, draws);
  }
  if (flags.record) {
    const { recordAllocation } = await import("@/lib/fees/record/record-allocation");
    const { serializeRecord } = await import("@/lib/fees/record/serialize-record");
    await writeOutputFile(flags.record, serializeRecord(recordAllocation(input, allocation)));
  }
  return { ...allocation, notices: [...read.notices, ...allocation.notices] };
}
