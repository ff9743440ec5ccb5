import { type InputError, isInputError } from "@/lib/errors";
import type { Task } from "@/lib/numerics/computation";

export interface ThreadRequest {
  path: string;
  input: unknown;
}

/** A refusal travels as data, because a cloned error keeps only its message. */
export type ThreadReply =
  { output: unknown } | { refusal: Pick<InputError, "code" | "message" | "place" | "choices"> };

export default async function runTask({ path, input }: ThreadRequest): Promise<ThreadReply> {
  // The bundler turns this pattern into a table of every task.
  const { default: task }: { default: Task<unknown, unknown> } = await import(`../${path}.task.ts`);
  try {
    return { output: await task.run(input) };
  } catch (error) {
    if (!isInputError(error)) throw error;
    const { code, message, place, choices } = error;
    return { refusal: { code, message, place, choices } };
  }
}
