import { Option } from "commander";
import { threadMap } from "@/lib/compute/thread-pool";
import type { Computation } from "@/lib/numerics/computation";
import { printProgress } from "./output";
import { wholeNumber } from "./whole-number";

const LARGEST_SEED = 2 ** 48 - 1;
const DRAWS = { least: 100, most: 10_000_000 };

/** The values of the three options below. */
export interface ComputingFlags {
  json?: boolean;
  seed?: number;
  draws?: number;
}

export function jsonOption(): Option {
  return new Option("--json", "print one JSON object a line");
}

export function seedOption(): Option {
  return new Option("--seed <n>", "the random seed (default: taken from the input)").argParser(
    wholeNumber(0, LARGEST_SEED),
  );
}

export function drawsOption(): Option {
  return new Option(
    "--draws <n>",
    "keep exactly this many draws in all chains together (default: until precise enough)",
  ).argParser(wholeNumber(DRAWS.least, DRAWS.most));
}

/** A computation on all cores. Its progress goes to standard error, unless it is over quickly. */
export function commandComputation(seed: number): Computation {
  const { signal } = new AbortController();
  let lastReport = Date.now();
  const progress = (fraction: number, message: string): void => {
    const waited = Date.now() - lastReport;
    if (waited < 200 || (waited < 5000 && !process.stderr.isTTY)) return;
    lastReport = Date.now();
    printProgress(`${Math.floor(100 * fraction)}% ${message}`);
  };
  return { seed, signal, progress, map: threadMap(signal) };
}
