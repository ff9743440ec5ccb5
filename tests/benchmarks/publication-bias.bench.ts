// Name the parts to run, or none for all:
//   designs scale real (needs --data DIR) speed (needs CMDSTAN)
// `--design` picks among the designs.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { percent } from "@/lib/analyses/findings";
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
import { mean } from "@/lib/numerics/vectors";
import { sourceFromText } from "@/lib/tables/source";
import { runCmdStan } from "./cmdstan";
import { markdownTable } from "./markdown-table";
import { scratchFolder } from "./scratch-folder";
import { timeMeruit } from "./time-process";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string" },
    design: { type: "string", multiple: true },
    sets: { type: "string", default: "150" },
  },
});
const CASES = 250;
const FIRST_SEED = 5000;
/** Each simulated data set gets one chain of this many draws, whose error averages out over the sets. */
const CHAIN_DRAWS = 600;
const PAPER_SETS = 40;
const VARIED = "moderate bias, cases that differ";

const firstChainOnly = (task, inputs) => serialMap(task, inputs.slice(0, 1));

async function analyse(text, given, map = serialMap) {
  const file = { input: "cases", source: sourceFromText("cases.csv", text), answers: {} };
  const options = parseOptions(definition, given, ({ key }) => key);
  return (await runAnalysis(definition, [file], options, { ...quietComputation(1), map })).result;
}

const covers = ({ interval }, truth) => interval[0] <= truth && truth <= interval[1];
const rootMeanSquare = (rates) =>
  Math.sqrt(mean(rates.map((rate) => (rate - TRUE_RATE) ** 2))).toFixed(3);

async function fitSets(name, estimator, count) {
  const [design, caseSpread] = name === VARIED ? ["moderate bias", 1] : [name, 0];
  const results = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
    const given = { ...SIMULATED_COLUMNS, estimator, draws: 4 * CHAIN_DRAWS };
    results.push(
      await analyse(simulateCases(design, CASES, seed, caseSpread), given, firstChainOnly),
    );
  }
  return results;
}

async function designs() {
  const row = markdownTable(
    ...["Design", "RMSE, conditional", "RMSE, paper", "RMSE, observed rate"],
    ...["Rate covered", "Total cases covered", "Paper's draws with no root"],
  );
  const rates = (results) => results.flatMap(({ correctedRate }) => correctedRate?.estimate ?? []);
  for (const design of values.design ?? [...Object.keys(DESIGNS), VARIED]) {
    const ours = await fitSets(design, "conditional", Number(values.sets));
    const papers = await fitSets(design, "paper", Math.min(PAPER_SETS, Number(values.sets)));
    row(
      design,
      ...[rates(ours), rates(papers), ours.map(({ observedRate }) => observedRate)].map(
        rootMeanSquare,
      ),
      percent(mean(ours.map(({ correctedRate }) => covers(correctedRate, TRUE_RATE)))),
      percent(mean(ours.map(({ totalCases }) => covers(totalCases, CASES)))),
      percent(mean(papers.map(({ rootlessShare }) => rootlessShare))),
    );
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
  const file = path.join(scratchFolder(), "cases.csv");
  writeFileSync(file, text);
  const columns = Object.entries(SIMULATED_COLUMNS).flatMap(([key, value]) => [
    `--${key}`,
    String(value),
  ]);
  const run = timeMeruit("publication-bias", file, ...columns, "--json", ...flags);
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

const parts = { designs, real, speed, scale };
for (const part of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[part]();
