import type { Computation } from "./computation";

/** The computation for one stage, whose own progress from 0 to 1 fills this part of the whole. */
export function stage(computation: Computation, from: number, to: number): Computation {
  return {
    ...computation,
    progress: (fraction, message) => computation.progress(from + (to - from) * fraction, message),
  };
}

/** For long work on one thread: lets a progress report out, and a cancellation in. */
export async function checkIn(
  computation: Computation,
  fraction: number,
  message: string,
): Promise<void> {
  computation.progress(fraction, message);
  await new Promise(setImmediate);
  computation.signal.throwIfAborted();
}
