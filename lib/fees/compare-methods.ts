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

/** `known` is what the input's own method has already given for this seed. */
export async function compareMethods(
  input: AllocationInput,
  computation: Computation,
  known?: Allocation,
): Promise<Comparison> {
  const methods = [input.method, ...METHODS.filter((method) => method !== input.method)];
  const outcomes: MethodOutcome[] = [];
  for (const [index, method] of methods.entries()) {
    const message = `Method ${index + 1} of ${methods.length}: ${METHOD_DESCRIPTIONS[method].title}`;
    const progress = (fraction: number): void =>
      computation.progress((index + fraction) / methods.length, message);
    progress(0);
    outcomes.push(
      known?.method === method
        ? outcomeOf(known)
        : await tryMethod({ ...input, method }, { ...computation, progress }),
    );
  }
  return { outcomes };
}

async function tryMethod(input: AllocationInput, computation: Computation): Promise<MethodOutcome> {
  const { method } = input;
  try {
    return outcomeOf(await allocate(input, computation));
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { method, status: "refused", reason: error.message };
  }
}

function outcomeOf(allocation: Allocation): MethodOutcome {
  return {
    method: allocation.method,
    status: allocation.diagnostics.sound ? "sound" : "unsound",
    allocation,
  };
}
