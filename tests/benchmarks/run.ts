// `npm run bench -- NAME [options]` runs NAME.bench.ts, which sees the options as its own.
import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const SUFFIX = ".bench.ts";
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => path.basename(file, SUFFIX));

const name = process.argv[2];
if (!names.includes(name)) {
  console.error(`Usage: npm run bench -- NAME [options]\nNames: ${names.join(", ")}`);
  process.exit(2);
}

const file = path.join(import.meta.dirname, name + SUFFIX);
process.argv.splice(1, 2, file);
await import(pathToFileURL(file).href);
