import { spawnSync } from "node:child_process";
import path from "node:path";

export const root = path.dirname(import.meta.dirname);

/**
 * Runs a program from the repository's root, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} options
 * @param {Record<string, string>} [settings]
 */
export function run(program, options, settings = {}) {
  const PATH = [path.join(root, "node_modules", ".bin"), process.env.PATH].join(path.delimiter);
  const { status, error } = spawnSync(program, options, {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, PATH, NEXT_TELEMETRY_DISABLED: "1", ...settings },
  });
  if (status === 0) return;
  console.error(`Failed: ${program} ${options.join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}
