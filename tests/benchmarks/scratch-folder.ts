import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** A new folder, which is removed when the study ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "meruit-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
