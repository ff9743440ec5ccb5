import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { InputError } from "@/lib/errors";
import type { ParallelMap, Task } from "@/lib/numerics/computation";
import type { ThreadReply, ThreadRequest } from "./thread";

/** Long enough that a sampler keeps its warmed-up threads from one round to the next. */
const IDLE_MILLISECONDS = 10_000;
const THREAD_FILE = import.meta.url.endsWith(".ts") ? "thread-from-source.js" : "thread.js";

let sharedPool: Promise<Piscina<ThreadRequest, ThreadReply>> | undefined;

/**
 * Spreads tasks over the machine's cores until `signal` aborts, which also stops those under way.
 * Threads start on first use, and idle ones never hold the process open.
 */
export function threadMap(signal: AbortSignal): ParallelMap {
  return async <Input, Output>(
    task: Task<Input, Output>,
    inputs: Input[],
    onEachDone?: (doneCount: number) => void,
  ) => {
    const laneCount = Math.min(availableParallelism(), inputs.length);
    const failure = new AbortController();
    const outputs = new Array<Output>(inputs.length);
    let started = 0;
    let done = 0;

    const runLane = async (): Promise<void> => {
      const stop = AbortSignal.any([signal, failure.signal]);
      while (started < inputs.length) {
        stop.throwIfAborted();
        const index = started++;
        outputs[index] = await (laneCount > 1
          ? runOnThread(task, inputs[index], stop)
          : runHere(task, inputs[index]));
        done++;
        onEachDone?.(done);
      }
    };

    try {
      await Promise.all(Array.from({ length: laneCount }, runLane));
    } catch (error) {
      failure.abort();
      signal.throwIfAborted();
      throw error;
    }
    return outputs;
  };
}

async function runHere<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output> {
  const output = await task.run(input);
  // Lets a cancellation in, and a progress report out.
  await new Promise(setImmediate);
  return output;
}

/** Runs one task on a thread, even on a machine with one core. */
export async function runOnThread<Input, Output>(
  { path }: Task<Input, Output>,
  input: Input,
  signal: AbortSignal,
): Promise<Output> {
  const pool = await (sharedPool ??= startPool());
  const reply = await pool.run({ path, input }, { signal });
  if ("output" in reply) return reply.output as Output;
  throw Object.assign(new InputError(reply.refusal.code, reply.refusal.message), reply.refusal);
}

async function startPool(): Promise<Piscina<ThreadRequest, ThreadReply>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: new URL(THREAD_FILE, import.meta.url).href,
    minThreads: 0,
    maxThreads: availableParallelism(),
    idleTimeout: IDLE_MILLISECONDS,
    recordTiming: false,
  });
}
