// Time and memory of the built command, whole process, for the methods that do not sample.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { timeProcess } from "./time-process";

const { values } = parseArgs({
  options: {
    firms: { type: "string", default: "10,60,150,500" },
    meruit: { type: "string", default: "dist/meruit.js" },
  },
});
const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

const folder = mkdtempSync(path.join(tmpdir(), "meruit-bench-"));
const ratings = path.join(folder, "ratings.csv");
const meruit = (...args: string[]) =>
  timeProcess(process.execPath, ["--import", PRINT_PEAK_MEMORY, values.meruit, ...args]);

console.log("| Firms | Method | Wall seconds | CPU seconds | Peak MB |");
console.log("| --- | --- | --- | --- | --- |");
for (const firms of values.firms.split(",")) {
  meruit("simulate", "--firms", firms, "--seed", "1000", "--out", ratings);
  for (const method of ["pairwise", "impartial"]) {
    const { stdout, wallSeconds, cpuSeconds } = meruit("allocate", ratings, "--method", method);
    const megabytes = Math.round(Number(stdout.trim().split("\n").at(-1)) / 1024);
    const cells = [firms, method, wallSeconds.toFixed(2), cpuSeconds.toFixed(2), megabytes];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
rmSync(folder, { recursive: true });
