import type { Command } from "commander";
import { InputError } from "@/lib/errors";
import { allocateWithDraws } from "@/lib/fees/allocate";
import type { Allocation } from "@/lib/fees/allocation";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import {
  addAllocationOptions,
  type AllocationFlags,
  allocationJob,
} from "../fees/allocation-options";
import { printAllocation } from "../fees/print-allocation";
import { type RatingFile, withRatingFile } from "../fees/read-rating-file";
import { printLine, printMessage } from "../output";
import { checkOutputPaths, writeOutputFile } from "../output-file";
import { printJson } from "../print-json";

interface Flags extends AllocationFlags {
  explain?: boolean;
  saveDraws?: string;
  record?: string;
}

export default function allocateCommand(command: Command): void {
  addAllocationOptions(command)
    .description("Divides a fund among firms, from their ratings of each other's work.")
    .option("--explain", "show how each rating counted")
    .option("--save-draws <file>", "write the sampler's draws as CSV")
    .option("--record <file>", "write the record that `meruit verify` checks")
    .action(allocateFiles);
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
  const { input, computation } = allocationJob(read, flags);
  const { explain } = flags;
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
