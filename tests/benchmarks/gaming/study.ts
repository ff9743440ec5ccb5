import path from "node:path";
import { parseArgs } from "node:util";
import { allocate } from "@/lib/fees/allocate";
import type { Allocation, AllocationInput, Method } from "@/lib/fees/allocation";
import type { RatingSet } from "@/lib/fees/ratings";
import { quietComputation } from "@/lib/numerics/computation";
import { scratchFolder } from "../scratch-folder";
import { timeMeruit } from "../time-process";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    matters: { type: "string" },
    "first-seed": { type: "string", default: "5000" },
    schemes: { type: "string" },
    firms: { type: "string" },
    data: { type: "string" },
  },
});

const folder = scratchFolder();

export const options = values;

/** With no part named on the command line, all are run. */
export function isAsked(part: string): boolean {
  return positionals.length === 0 || positionals.includes(part);
}

export function seeds(usualCount: number): number[] {
  const length = Number(values.matters ?? usualCount);
  return Array.from({ length }, (_, index) => Number(values["first-seed"]) + index);
}

export function firmCounts(...usual: number[]): number[] {
  return values.firms?.split(",").map(Number) ?? usual;
}

export function inputFor(set: RatingSet, method: Method, draws?: number): AllocationInput {
  return { selfRatings: false, ...set, weights: [], method, draws };
}

/** Few draws will do: their error is small beside a matter's own, and averages out over matters. */
export function divide(
  set: RatingSet,
  method: Method = "robust",
  draws = 600,
): Promise<Allocation> {
  return allocate(inputFor(set, method, draws), quietComputation(1));
}

export function sharesOf({ firms }: Allocation): number[] {
  return firms.map(({ share }) => share);
}

export function simulatedFile(firms: number, scheme: string, seed: number): string {
  const file = path.join(folder, "ratings.csv");
  timeMeruit("simulate", "--firms", firms, "--scheme", scheme, "--seed", seed, "--out", file);
  return file;
}

export function signedPercent(fraction: number): string {
  const digits = Math.abs(fraction) < 1 ? 1 : 0;
  return `${fraction < 0 ? "−" : "+"}${Math.abs(100 * fraction).toFixed(digits)}%`;
}
