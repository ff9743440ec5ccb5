// npm run bench -- judge-disagreement [recovery] [null] [peer] [--courts N] [--python PATH]
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { estimateDisagreement } from "@/lib/analyses/judge-disagreement/estimate-disagreement";
import { readCourt } from "@/lib/analyses/judge-disagreement/read-court";
import {
  type CourtPlan,
  SIMULATED_COLUMNS,
  simulateCourt,
} from "@/lib/analyses/judge-disagreement/simulate-court";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { quietComputation } from "@/lib/numerics/computation";
import { mean } from "@/lib/numerics/vectors";
import { sourceFromText } from "@/lib/tables/source";
import { markdownTable } from "./markdown-table";
import { timeProcess } from "./time-process";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { courts: { type: "string" }, python: { type: "string", default: "python3" } },
});
const isWanted = (part: string) => positionals.length === 0 || positionals.includes(part);

const LEANINGS = [
  ["kind", 0.25],
  ["stakes", 0.25],
  ["each kind", 0.38],
] as const;

function courtOfPaperSize(pattern: CourtPlan["pattern"], leaning: number, seed: number) {
  return simulateCourt({ cases: 11_359, judges: 50, years: 12, leaning, pattern }, seed);
}

async function analyse(pattern: CourtPlan["pattern"], leaning: number, seed: number) {
  const made = courtOfPaperSize(pattern, leaning, seed);
  const file = { ...sourceFromText("a.csv", made.cases), reading: { limits: DATA_FILE_LIMITS } };
  const { court } = await readCourt(file, { ...SIMULATED_COLUMNS, categories: [] });
  const { disagreement } = await estimateDisagreement(court, quietComputation(1000 + seed));
  return { ...disagreement, trueGap: made.gap };
}

if (isWanted("recovery")) {
  const printRow = markdownTable("Leaning turns on", "Mean share of the true gap", "Each court");
  for (const [pattern, leaning] of LEANINGS) {
    const shares = [];
    for (let seed = 101; seed <= 100 + Number(values.courts ?? 10); seed++) {
      const { quintiles, trueGap } = await analyse(pattern, leaning, seed);
      shares.push(quintiles[3].estimate / trueGap);
    }
    printRow(pattern, mean(shares).toFixed(2), shares.map((share) => share.toFixed(2)).join(", "));
  }
}

if (isWanted("null")) {
  const printRow = markdownTable(
    "Courts so far",
    "Top fifth above bottom",
    "Reassignment above zero",
  );
  let [gaps, changes] = [0, 0];
  for (let seed = 1; seed <= Number(values.courts ?? 100); seed++) {
    const { quintiles, reassigned } = await analyse("kind", 0, seed);
    gaps += Number(quintiles[3].interval[0] > 0);
    changes += Number(reassigned.interval[0] > 0);
    if (seed % 5 === 0) printRow(seed, gaps, changes);
  }
}

if (isWanted("peer")) {
  const printRow = markdownTable(
    "Leaning turns on",
    "Program",
    "Share of the true gap",
    "Wall s",
    "CPU s",
  );
  const file = path.join(mkdtempSync(path.join(tmpdir(), "meruit-court-")), "cases.csv");
  const flags = Object.entries(SIMULATED_COLUMNS).flatMap(([name, columns]) => [
    `--${name}`,
    String(columns),
  ]);
  const programs = {
    Meruit: [process.execPath, "dist/meruit.js", "judge-disagreement", file, ...flags, "--json"],
    "scikit-learn": [values.python, "tests/benchmarks/judge-disagreement/scikit-learn.py", file],
  };
  for (const [pattern, leaning] of LEANINGS) {
    const courts = Array.from({ length: Number(values.courts ?? 3) }, (_, index) =>
      courtOfPaperSize(pattern, leaning, 201 + index),
    );
    for (const [name, [program, ...options]] of Object.entries(programs)) {
      const runs = courts.map(({ cases, gap }) => {
        writeFileSync(file, cases);
        const { stdout, wallSeconds, cpuSeconds } = timeProcess(program, options);
        const printed = JSON.parse(stdout);
        return [(printed.quintiles?.[3].estimate ?? printed) / gap, wallSeconds, cpuSeconds];
      });
      printRow(
        pattern,
        name,
        ...[0, 1, 2].map((column) => mean(runs.map((run) => run[column])).toFixed(2)),
      );
    }
  }
}
