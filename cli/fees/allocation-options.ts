import { type Command, Option } from "commander";
import { InputError } from "@/lib/errors";
import { type AllocationInput, type Method, METHODS } from "@/lib/fees/allocation";
import { defaultSeed } from "@/lib/fees/default-seed";
import { DEFAULT_METHOD } from "@/lib/fees/method-descriptions";
import { parseDollars } from "@/lib/fees/money";
import type { Computation } from "@/lib/numerics/computation";
import {
  commandComputation,
  type ComputingFlags,
  drawsOption,
  jsonOption,
  seedOption,
} from "../computing";
import { addRatingFileOptions, type RatingFile, type RatingFileFlags } from "./read-rating-file";

export interface AllocationFlags extends ComputingFlags, RatingFileFlags {
  /** In cents. */
  fund?: number;
  method: Method;
}

/** What `allocate` and `collusion` share, so that the same options give both the same awards. */
export function addAllocationOptions(command: Command): Command {
  command
    .option("--fund <dollars>", "the amount to divide, such as 1,250,000.00", parseFund)
    .addOption(
      new Option("--method <name>", "how to divide; one firm can game pairwise and individual")
        .choices(METHODS)
        .default(DEFAULT_METHOD),
    )
    .addOption(seedOption())
    .addOption(drawsOption())
    .addOption(jsonOption());
  return addRatingFileOptions(command);
}

export function allocationJob(
  read: RatingFile,
  { method, fund, draws, seed }: AllocationFlags,
): { input: AllocationInput; computation: Computation } {
  const input = { ...read.input, method, fundCents: fund, draws };
  return { input, computation: commandComputation(seed ?? defaultSeed(input)) };
}

function parseFund(text: string): number {
  const cents = parseDollars(text);
  if (cents === 0) throw new InputError("bad-amount", "The fund must be more than zero.");
  return cents;
}
