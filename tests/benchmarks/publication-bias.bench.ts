// Name the parts to run, or none for all:
//   designs spread scale real (needs --data DIR) speed (needs CMDSTAN)
// `--design` and `--estimator` pick among them.
// `--quick` fits each simulated data set with one chain of 600 draws.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { parseOptions } from "@/lib/analyses/options";
import { isOn } from "@/lib/analyses/publication-bias/case-table";
import definition from "@/lib/analyses/publication-bias/definition";
import { readCases } from "@/lib/analyses/publication-bias/read-cases";
import {
  DESIGNS,
  SIMULATED_COLUMNS,
  simulateCases,
  TRUE_RATE,
} from "@/lib/analyses/publication-bias/simulate-cases";
import { runAnalysis } from "@/lib/analyses/run-analysis";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { quietComputation, serialMap } from "@/lib/numerics/computation";
import { summarizeDraws } from "@/lib/numerics/diagnostics/summarize-draws";
import { Random } from "@/lib/numerics/random";
import { sourceFromText } from "@/lib/tables/source";
import { runCmdStan } from "./cmdstan";
import { markdownTable } from "./markdown-table";
import { timeProcess } from "./time-process";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string" },
    design: { type: "string", multiple: true },
    estimator: { type: "string", multiple: true, default: ["conditional", "paper"] },
    quick: { type: "boolean" },
    sets: { type: "string", default: "100" },
    meruit: { type: "string", default: "dist/meruit.js" },
  },
});
const CASES = 250;
const FIRST_SEED = 100;

const firstChainOnly = (task, inputs) => serialMap(task, inputs.slice(0, 1));

async function analyse(text, given, map = serialMap) {
  const file = { input: "cases", source: sourceFromText("cases.csv", text), answers: {} };
  const options = parseOptions(definition, given, ({ key }) => key);
  return (await runAnalysis(definition, [file], options, { ...quietComputation(1), map })).result;
}

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;
const covers = ({ interval }, truth) => interval[0] <= truth && truth <= interval[1];
const rootMeanSquare = (rates) =>
  Math.sqrt(mean(rates.map((rate) => (rate - TRUE_RATE) ** 2))).toFixed(3);

async function study(designs, caseSpread, estimators) {
  const row = markdownTable(
    "Design",
    "Estimator",
    "RMSE",
    "Observed rate's",
    "Rate covered",
    "Total covered",
    "No estimate",
    "Draws with no root",
    "Sound",
  );
  for (const design of designs) {
    for (const estimator of estimators) {
      const results = [];
      for (let seed = FIRST_SEED; seed < FIRST_SEED + Number(values.sets); seed++) {
        results.push(
          await analyse(
            simulateCases(design, CASES, seed, caseSpread),
            {
              ...SIMULATED_COLUMNS,
              estimator,
              ...(values.quick && { draws: 4 * 600 }),
            },
            values.quick ? firstChainOnly : serialMap,
          ),
        );
      }
      const answered = results.filter(({ correctedRate }) => correctedRate);
      row(
        design,
        estimator,
        rootMeanSquare(answered.map(({ correctedRate }) => correctedRate.estimate)),
        rootMeanSquare(results.map(({ observedRate }) => observedRate)),
        percent(mean(answered.map(({ correctedRate }) => covers(correctedRate, TRUE_RATE)))),
        percent(mean(answered.map(({ totalCases }) => covers(totalCases, CASES)))),
        results.length - answered.length,
        estimator === "paper"
          ? percent(mean(results.map(({ rootlessShare }) => rootlessShare)))
          : "",
        values.quick
          ? ""
          : `${results.filter(({ diagnostics }) => diagnostics.sound).length} of ${results.length}`,
      );
    }
  }
}

/** For a table with no outcome: a seeded coin gives each individual one, so the true bias is nil. */
function withCoin(text) {
  const random = new Random(1);
  const [header, ...lines] = text.trim().split(/\r?\n/);
  const count = header.split(",").indexOf("count");
  const individuals = lines.flatMap((line) =>
    new Array(Number(line.split(",")[count] ?? 1)).fill(line),
  );
  return [`${header},coin`, ...individuals.map((line) => `${line},${random.below(2)}`)].join("\n");
}

async function real() {
  const row = markdownTable(
    "Table",
    "Outcome",
    "Seen",
    "Known",
    "Total, conditional",
    "Total, paper",
    "Observed rate",
    "Corrected rate",
    "Sound",
  );
  const scottish = /^(social|hospital|drug|hcv)/;
  for (const [name, lists, options, known = ""] of [
    ["golf-tees", /^observer/, { outcome: "exposed" }, "250"],
    ["golf-tees", /^observer/, { outcome: "yellow" }, "250"],
    ["scotland-injectors", scottish, { outcome: "age_35_plus", count: "count" }, "31,700"],
    ["scotland-injectors", scottish, { outcome: "female", count: "count" }, "31,700"],
    ["scotland-injectors", scottish, { outcome: "glasgow", count: "count" }, "31,700"],
    ["deer-mice", /^y\d/, { outcome: "female" }],
    ["prinia", /^y\d/, { outcome: "fat" }],
    ["spina-bifida", /certificate|rehab/, { outcome: "coin" }],
    ["hepatitis-a", /_list$/, { outcome: "coin" }],
    ["edinburgh-taxis", /^day/, { outcome: "coin" }],
    ["kosovo", /^[A-Z]/, { outcome: "coin" }],
    ["uk-modern-slavery", /^[A-Z]/, { outcome: "coin" }],
  ]) {
    const given = readFileSync(path.join(values.data, "multiple-lists", `${name}.csv`), "utf8");
    const text = options.outcome === "coin" ? withCoin(given) : given;
    const columns = {
      ...options,
      lists: text
        .split(/\r?\n/)[0]
        .split(",")
        .filter((title) => lists.test(title)),
    };
    const ours = await analyse(text, columns);
    const papers = await analyse(text, { ...columns, estimator: "paper" });
    const whole = (number) => Math.round(number).toLocaleString("en-US");
    const shown = (value, format) =>
      value ? `${format(value.estimate)} (${value.interval.map(format).join(" to ")})` : "no root";
    row(
      name,
      options.outcome,
      whole(ours.seenCases.withOutcome + ours.seenCases.withoutOutcome),
      known,
      shown(ours.totalCases, whole),
      shown(papers.totalCases, whole),
      percent(ours.observedRate),
      shown(ours.correctedRate, percent),
      ours.diagnostics.sound ? "yes" : "no",
    );
  }
}

/** A cell for each case, level and list, as the paper's model reads them. */
async function stanCases(text) {
  const file = { ...sourceFromText("cases.csv", text), reading: { limits: DATA_FILE_LIMITS } };
  const { lists, levels, patterns, official } = await readCases(file, {
    ...SIMULATED_COLUMNS,
    lists: SIMULATED_COLUMNS.lists.toReversed(),
  });
  const cases = patterns.flatMap((pattern) => new Array(pattern.count).fill(pattern));
  const cells = cases.flatMap(({ outcome, listings }, index) =>
    listings.flatMap((listing, level) =>
      lists.map((_, list) => ({
        cell_case: index + 1,
        cell_list: list + 1,
        cell_level: level + 1,
        outcome,
        unpublished: Number(!isOn(listing, official)),
        listed: Number(isOn(listing, list)),
      })),
    ),
  );
  const columns = Object.keys(cells[0]).map((key) => [key, cells.map((cell) => cell[key])]);
  return {
    cases: cases.length,
    lists: lists.length,
    levels: levels.length,
    cells: cells.length,
    ...Object.fromEntries(columns),
  };
}

function command(text, ...flags) {
  const folder = mkdtempSync(path.join(tmpdir(), "meruit-bench-"));
  const file = path.join(folder, "cases.csv");
  writeFileSync(file, text);
  const columns = Object.entries(SIMULATED_COLUMNS).flatMap(([key, value]) => [
    `--${key}`,
    String(value),
  ]);
  const run = timeProcess(process.execPath, [
    values.meruit,
    "publication-bias",
    file,
    ...columns,
    "--json",
    ...flags,
  ]);
  rmSync(folder, { recursive: true });
  return { ...run, ...JSON.parse(run.stdout) };
}

async function speed() {
  const text = simulateCases("moderate bias", CASES, FIRST_SEED);
  const row = markdownTable(
    "Sampler",
    "Bias",
    "Effective draws",
    "CPU s",
    "Per CPU s",
    "Over CmdStan",
    "Divergences",
  );
  const stan = runCmdStan("publication-bias-paper", await stanCases(text), {
    variables: ["bias"],
    seed: 1,
    chains: 2,
    warmup: 500,
    draws: 500,
  });
  const [bias] = summarizeDraws(stan.chains, 1);
  const report = (name, estimate, interval, ess, cpuSeconds, divergences) =>
    row(
      name,
      `${estimate.toFixed(2)} (${interval.map((end) => end.toFixed(2)).join(" to ")})`,
      Math.round(ess),
      cpuSeconds.toFixed(1),
      (ess / cpuSeconds).toFixed(1),
      `${Math.round(ess / cpuSeconds / (bias.bulkEss / stan.cpuSeconds))}×`,
      divergences,
    );
  report(
    "CmdStan, the paper's model",
    bias.mean,
    bias.interval,
    bias.bulkEss,
    stan.cpuSeconds,
    stan.divergences,
  );
  for (const estimator of ["paper", "conditional"]) {
    const { bias, diagnostics, cpuSeconds } = command(text, "--estimator", estimator);
    report(
      estimator,
      bias.estimate,
      bias.interval,
      diagnostics.minBulkEss,
      cpuSeconds,
      diagnostics.divergences,
    );
  }
}

function scale() {
  const row = markdownTable("Cases", "File, MB", "Corrected rate", "Wall s", "CPU s");
  for (const cases of [250, 25_000, 2_500_000]) {
    const text = simulateCases("moderate bias", cases, FIRST_SEED);
    const { correctedRate, wallSeconds, cpuSeconds } = command(text);
    row(
      cases.toLocaleString("en-US"),
      (text.length / 1e6).toFixed(2),
      percent(correctedRate.estimate),
      wallSeconds.toFixed(1),
      cpuSeconds.toFixed(1),
    );
  }
}

const parts = {
  designs: () => study(values.design ?? Object.keys(DESIGNS), 0, values.estimator),
  spread: () => study(["moderate bias", "strong bias"], 1, ["conditional"]),
  real,
  speed,
  scale,
};
for (const part of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[part]();
