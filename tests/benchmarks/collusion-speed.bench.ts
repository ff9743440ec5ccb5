// The whole `meruit collusion` process, on an honest matter and on one with a ring to price.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { writeCsv } from "@/lib/tables/write-csv";
import { markdownTable } from "./markdown-table";
import { timeProcess } from "./time-process";

const { values } = parseArgs({
  options: {
    firms: { type: "string", default: "10,60,150" },
    meruit: { type: "string", default: "dist/meruit.js" },
  },
});
const folder = mkdtempSync(path.join(tmpdir(), "meruit-bench-"));
const file = path.join(folder, "ratings.csv");

const print = markdownTable("Firms", "Scheme", "Findings", "CPU seconds", "Wall seconds");
for (const firms of values.firms.split(",").map(Number)) {
  for (const scheme of ["none", "ring"] as const) {
    const { ratings } = simulateMatter({ firms, scheme, seed: 900_000 });
    writeFileSync(
      file,
      writeCsv([
        ["rater", "rated", "score"],
        ...ratings.map(({ rater, rated, score }) => [rater, rated, score]),
      ]),
    );
    const { stdout, cpuSeconds, wallSeconds } = timeProcess(process.execPath, [
      values.meruit,
      "collusion",
      file,
      "--json",
    ]);
    print(
      firms,
      scheme,
      JSON.parse(stdout).findings.length,
      cpuSeconds.toFixed(1),
      wallSeconds.toFixed(1),
    );
  }
}
rmSync(folder, { recursive: true });
