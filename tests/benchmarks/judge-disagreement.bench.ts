// npm run bench -- judge-disagreement [recovery] [null] [peer] [--courts N] [--python PYTHON]
// npm run bench -- judge-disagreement real large --data DIR
import { writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { estimateDisagreement } from "@/lib/analyses/judge-disagreement/estimate-disagreement";
import { readCourt } from "@/lib/analyses/judge-disagreement/read-court";
import {
  type CourtPlan,
  SIMULATED_COLUMNS,
  simulateCourt,
} from "@/lib/analyses/judge-disagreement/simulate-court";
import { percent } from "@/lib/analyses/findings";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { quietComputation } from "@/lib/numerics/computation";
import { mean } from "@/lib/numerics/vectors";
import { sourceFromText } from "@/lib/tables/source";
import { shrunkenTableGap } from "./judge-disagreement/shrunken-table";
import { markdownTable } from "./markdown-table";
import { scratchFolder } from "./scratch-folder";
import { timeMeruit, timeProcess } from "./time-process";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string" },
    courts: { type: "string" },
    python: { type: "string", default: "python3" },
  },
});
const isWanted = (part: string) =>
  (positionals.length > 0 ? positionals : ["recovery", "null"]).includes(part);
const file = path.join(scratchFolder(), "cases.csv");
const flagsOf = (columns: object) =>
  Object.entries(columns).flatMap(([name, own]) => [`--${name}`, String(own)]);
const disagreementIn = (cases: string, columns: object) =>
  timeMeruit("judge-disagreement", cases, ...flagsOf(columns), "--json");

// The last two are set so that a shrunken table of judge by the right feature recovers about 87%.
const LEANINGS = [
  ["kind", 0.25],
  ["stakes", 0.21],
  ["each kind", 0.38],
] as const;

function courtOfPaperSize(pattern: CourtPlan["pattern"], leaning: number, seed: number) {
  return simulateCourt({ cases: 11_359, judges: 50, years: 12, leaning, pattern }, seed);
}

async function analyseNullCourt(seed: number) {
  const source = sourceFromText("a.csv", courtOfPaperSize("kind", 0, seed).cases);
  const cases = { ...source, reading: { limits: DATA_FILE_LIMITS } };
  const { court } = await readCourt(cases, { ...SIMULATED_COLUMNS, categories: [] });
  return (await estimateDisagreement(court, quietComputation(1000 + seed))).disagreement;
}

if (isWanted("recovery")) {
  const printRow = markdownTable(
    "Leaning turns on",
    "Share of the true gap",
    "Least",
    "Most",
    "Shrunken table",
  );
  for (const [pattern, leaning] of LEANINGS) {
    const [shares, byTable]: number[][] = [[], []];
    for (let seed = 101; seed <= 100 + Number(values.courts ?? 12); seed++) {
      const { cases, gap } = courtOfPaperSize(pattern, leaning, seed);
      writeFileSync(file, cases);
      shares.push(
        JSON.parse(disagreementIn(file, SIMULATED_COLUMNS).stdout).quintiles[3].estimate / gap,
      );
      byTable.push(shrunkenTableGap(cases, pattern) / gap);
    }
    printRow(
      pattern,
      ...[mean(shares), Math.min(...shares), Math.max(...shares), mean(byTable)].map((share) =>
        share.toFixed(2),
      ),
    );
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
    const { quintiles, reassigned } = await analyseNullCourt(seed);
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
  const programs = {
    Meruit: () => disagreementIn(file, SIMULATED_COLUMNS),
    "scikit-learn": () =>
      timeProcess(values.python, [
        path.join(import.meta.dirname, "judge-disagreement/scikit-learn.py"),
        file,
      ]),
  };
  for (const [pattern, leaning] of LEANINGS) {
    const courts = Array.from({ length: Number(values.courts ?? 3) }, (_, index) =>
      courtOfPaperSize(pattern, leaning, 201 + index),
    );
    for (const [name, program] of Object.entries(programs)) {
      const runs = courts.map(({ cases, gap }) => {
        writeFileSync(file, cases);
        const { stdout, wallSeconds, cpuSeconds } = program();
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

if (isWanted("real")) {
  const printRow = markdownTable(
    "Data",
    "Cases",
    "Assignment test",
    "Reassignment would change",
    "Wall s",
    "CPU s",
    "Peak MB",
  );
  const panel = "judge1,judge2,judge3";
  const songer = "geniss,origin,initiate,genapel1,genresp1";
  const bail =
    "white,black,age,male,priorCases,prior_felChar,prior_guilt,priorWI5,fel,mis,robbery,aggAss,possess,drugSell,DUI1st";
  for (const [name, columns] of Object.entries({
    "canada-stays.csv": {
      outcome: "granted",
      judges: "judge",
      strata: "city_filed,year",
      features: "nature",
    },
    "philadelphia-bail.csv.gz": {
      outcome: "jail3",
      judges: "judge_pre",
      strata: "t,trial_time_of_day",
      features: bail,
    },
    "us-appeals-cases.csv": {
      outcome: "reversed",
      judges: panel,
      strata: "circuit,year",
      features: songer,
      categories: songer,
    },
    "nc-appeals-2015.csv": { outcome: "reversed", judges: panel, features: "caseType,county" },
  })) {
    const run = disagreementIn(path.join(values.data!, "appeals-panels", name), columns);
    const { caseCount, assignment, reassigned } = JSON.parse(run.stdout);
    const share = `${percent(reassigned.estimate)} (${reassigned.interval.map(percent).join(" to ")})`;
    printRow(
      name,
      caseCount,
      assignment.looksRandom ? "Passes" : "Fails",
      share,
      run.wallSeconds.toFixed(1),
      run.cpuSeconds.toFixed(1),
      run.peakMegabytes,
    );
  }
}

if (isWanted("large")) {
  const { cases, gap } = simulateCourt(
    { cases: 113_590, judges: 150, years: 30, leaning: 0.25, pattern: "kind" },
    1,
  );
  writeFileSync(file, cases);
  const { stdout, wallSeconds, cpuSeconds, peakMegabytes } = disagreementIn(
    file,
    SIMULATED_COLUMNS,
  );
  const share = JSON.parse(stdout).quintiles[3].estimate / gap;
  markdownTable("Share of the true gap", "Wall s", "CPU s", "Peak MB")(
    share.toFixed(2),
    wallSeconds.toFixed(1),
    cpuSeconds.toFixed(1),
    peakMegabytes,
  );
}
