import { isInputError } from "@/lib/errors";
import type { Computation } from "@/lib/numerics/computation";
import { allocate } from "./allocate";
import { type Allocation, type AllocationInput, type Method, METHODS } from "./allocation";
import { METHOD_DESCRIPTIONS } from "./method-descriptions";

export type MethodOutcome =
  | { method: Method; status: "sound" | "unsound"; allocation: Allocation }
  | { method: Method; status: "refused"; reason: string };

/** The same ratings under every method, as a check on how much the choice of method matters. */
export interface Comparison {
  /** The input's own method comes first. */
  outcomes: MethodOutcome[];
}

export async function compareMethods(
  input: AllocationInput,
  computation: Computation,
): Promise<Comparison> {
  const methods = [input.method, ...METHODS.filter((method) => method !== input.method)];
  const outcomes: MethodOutcome[] = [];
  for (const [index, method] of methods.entries()) {
    const message = `Method ${index + 1} of ${methods.length}: ${METHOD_DESCRIPTIONS[method].title}`;
    const progress = (fraction: number): void =>
      computation.progress((index + fraction) / methods.length, message);
    progress(0);
    outcomes.push(await tryMethod({ ...input, method }, { ...computation, progress }));
  }
  return { outcomes };
}

async function tryMethod(input: AllocationInput, computation: Computation): Promise<MethodOutcome> {
  const { method } = input;
  try {
    const allocation = await allocate(input, computation);
    return { method, status: allocation.diagnostics.sound ? "sound" : "unsound", allocation };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { method, status: "refused", reason: error.message };
  }
}
