import { statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { InputError } from "@/lib/errors";

/** Called before the work starts, so that a slip in a path loses neither a file nor the work. */
export function checkOutputPaths(outputs: (string | undefined)[], inputs: string[]): void {
  const taken = new Set(inputs.map(identify));
  for (const file of outputs.filter((output) => output !== undefined)) {
    if (taken.has(identify(file))) {
      throw cannotWrite(file, "this command already reads or writes that file");
    }
    if (!isFolder(dirname(file))) throw cannotWrite(file, "its folder does not exist");
    if (isFolder(file)) throw cannotWrite(file, "it is a folder");
    taken.add(identify(file));
  }
}

export async function writeOutputFile(
  file: string,
  content: string | Iterable<string>,
): Promise<void> {
  try {
    await writeFile(file, content);
  } catch (error) {
    if (error instanceof Error && "syscall" in error) throw cannotWrite(file, error.message);
    throw error;
  }
}

function cannotWrite(file: string, cause: string): InputError {
  return new InputError("cannot-write", `Can't write here: ${cause}.`, { place: { file } });
}

/** The same for every path to one file, links included. */
function identify(file: string): string {
  const status = statusOf(file);
  return status ? `${status.dev}:${status.ino}` : resolve(file);
}

function isFolder(file: string): boolean {
  return statusOf(file)?.isDirectory() ?? false;
}

function statusOf(file: string): ReturnType<typeof statSync> {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}
