import { cpSync, existsSync, readdirSync, realpathSync, rmSync } from "node:fs";
import path from "node:path";
import { root } from "./run.js";

/** Next.js reaches some packages through symbolic links, which `npm pack` would drop. */
export function replaceLinksWithCopies(folder = path.join(root, ".next", "node_modules")) {
  if (!existsSync(folder)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const place = path.join(folder, entry.name);
    if (entry.name.startsWith("@")) replaceLinksWithCopies(place);
    if (!entry.isSymbolicLink()) continue;
    const original = realpathSync(place);
    rmSync(place);
    cpSync(original, place, { recursive: true });
  }
}
