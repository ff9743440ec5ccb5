/**
 * Work that may run on another thread. It is the default export of a file `lib/<path>.task.ts`,
 * and its input and output must survive a structured clone.
 */
export interface Task<Input, Output> {
  /** The file's path under `lib/` without `.task.ts`, by which a thread finds it. */
  path: string;
  run(input: Input): Output | Promise<Output>;
}

/** Gives outputs in the order of the inputs, so no result depends on the number of threads. */
export type ParallelMap = <Input, Output>(
  task: Task<Input, Output>,
  inputs: Input[],
  onEachDone?: (doneCount: number) => void,
) => Promise<Output[]>;

/** All that a pure computation gets from the outside world. */
export interface Computation {
  /** A whole number from 0 to 2^48 - 1. */
  seed: number;
  signal: AbortSignal;
  progress(fraction: number, message: string): void;
  map: ParallelMap;
}

export const serialMap: ParallelMap = async (task, inputs, onEachDone) => {
  const outputs = [];
  for (const input of inputs) {
    outputs.push(await task.run(input));
    onEachDone?.(outputs.length);
  }
  return outputs;
};

/** A computation on the calling thread that reports to nobody. */
export function quietComputation(seed: number): Computation {
  return { seed, signal: new AbortController().signal, progress: () => {}, map: serialMap };
}
