import { fileTooLarge } from "@/lib/tables/sheet";
import type { DataFile } from "../../analysis";

/** A pipe, which has no size, can be read only once, so its bytes are held. */
export async function rereadable(files: DataFile[]): Promise<DataFile[]> {
  const held = [];
  for (const file of files) held.push(file.size === undefined ? await hold(file) : file);
  return held;
}

async function hold(file: DataFile): Promise<DataFile> {
  const limit = file.reading.limits.bytes;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of file.open()) {
    size += chunk.length;
    if (size > limit) throw fileTooLarge(file.name, "is", limit);
    chunks.push(chunk);
  }
  return {
    ...file,
    size,
    async *open() {
      yield* chunks;
    },
  };
}
