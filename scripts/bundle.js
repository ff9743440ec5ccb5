import { chmodSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { root } from "./run.js";

/** Small and on the path of every command, where finding their files would take longer than running them. */
const INLINED = [
  "canonicalize",
  "commander",
  "fastest-levenshtein",
  "papaparse",
  "quadprog-js",
  "zod",
];

// Inlined CommonJS still calls `require` for Node's own modules.
const REQUIRE = `import { createRequire as createRequireForBundle } from "node:module";
const require = createRequireForBundle(import.meta.url);`;

/** Every file lands directly in dist/, so that each can find the others as siblings. */
export async function bundle() {
  const outdir = path.join(root, "dist");
  const { dependencies } = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: {
      meruit: "cli/main.ts",
      thread: "lib/compute/thread.ts",
      "run-process": "workers/run-process.ts",
      "web-process": "cli/processes/web-process.ts",
      "worker-process": "cli/processes/worker-process.ts",
    },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    external: Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
    banner: { js: REQUIRE },
    logLevel: "warning",
  });
  chmodSync(path.join(outdir, "meruit.js"), 0o755);
}
