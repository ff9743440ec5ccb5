import { createReadStream, statSync } from "node:fs";
import { InputError } from "@/lib/errors";
import type { TableSource } from "./source";

const CAUSES = new Map([
  ["ENOENT", "There is no such file."],
  ["ENOTDIR", "There is no such file."],
  ["EISDIR", "This is a folder, not a file."],
  ["EACCES", "You do not have permission to read this file."],
]);

export function sourceFromPath(path: string): TableSource {
  const explain = (error: unknown): unknown => {
    const cause = CAUSES.get((error as NodeJS.ErrnoException).code ?? "");
    return cause ? new InputError("unreadable-file", cause, { place: { file: path } }) : error;
  };
  async function* open(): AsyncGenerator<Uint8Array> {
    try {
      yield* createReadStream(path, { highWaterMark: 256 * 1024 });
    } catch (error) {
      throw explain(error);
    }
  }
  try {
    const stats = statSync(path);
    return { name: path, size: stats.isFile() ? stats.size : undefined, open };
  } catch (error) {
    throw explain(error);
  }
}
