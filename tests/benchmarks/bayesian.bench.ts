// The paper's three Bayesian fee models. Name the parts to run, or none for all:
//   tables accuracy mixing real (needs --data DIR) agreement speed (these two need CMDSTAN)
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { loadMethod } from "@/lib/fees/methods/load-method";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { informedFit, relativeGain, squaredError } from "@/lib/fees/simulation/measures";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import { summarizeDraws } from "@/lib/numerics/diagnostics/summarize-draws";
import { writeCsv } from "@/lib/tables/write-csv";
import { SIMULATION_1, SIMULATION_2 } from "../support/paper-tables";
import { runCmdStan } from "./cmdstan";
import { markdownTable } from "./markdown-table";
import { scratchFolder } from "./scratch-folder";
import { stanRatings } from "./stan-ratings";
import { gapFromStansummary } from "./stansummary-gap";
import { timeMeruit } from "./time-process";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string" } },
});
const METHODS = ["linear", "compositional", "collusion-resistant"];
const FIRST_SEED = 2000;
const folder = scratchFolder();

async function fit(method, ratings, options = {}) {
  const fitMethod = await loadMethod(method);
  return fitMethod(prepareRatings(ratings).prepared, options, quietComputation(1));
}

function saved({ ratings }) {
  const file = path.join(folder, "ratings.csv");
  const rows = ratings.map(({ rater, rated, score }) => [rater, rated, score]);
  writeFileSync(file, writeCsv([["rater", "rated", "score"], ...rows]));
  return file;
}

function command(method, file, ...flags) {
  const run = timeMeruit("allocate", file, "--method", method, "--json", ...flags);
  return { ...run, ...JSON.parse(run.stdout).diagnostics };
}

async function tables() {
  for (const ratings of [SIMULATION_1, SIMULATION_2]) {
    const row = markdownTable("Model", ...ratings.firms.map((_, firm) => `Firm ${firm + 1}`));
    for (const method of METHODS) {
      const { shares, chains } = await fit(method, ratings, { draws: 40_000 });
      const draws = chains.flatMap((chain) => [...chain]);
      const columns = shares.map((_, firm) =>
        Float64Array.from(draws.filter((_, at) => at % shares.length === firm)).sort(),
      );
      row(method, ...shares.map((share) => share.toFixed(2)));
      for (const [label, tail] of [
        ["50%", 0.25],
        ["95%", 0.025],
      ]) {
        const ends = (column) =>
          [tail, 1 - tail].map((at) => sortedQuantile(column, at).toFixed(2));
        row(`${method}, ${label}`, ...columns.map((column) => ends(column).join(" to ")));
      }
    }
  }
}

async function accuracy() {
  const matters = 40;
  const row = markdownTable(
    "Simulation 3",
    "Model",
    "Squared error",
    "Informed fit's",
    "Pair's gain",
    "Coverage",
    "Sound",
  );
  for (const scheme of ["paper", "paper-pair"]) {
    for (const method of METHODS) {
      const totals = { error: 0, informed: 0, gain: 0, covered: 0, sound: 0 };
      for (let seed = FIRST_SEED; seed < FIRST_SEED + matters; seed++) {
        const matter = simulateMatter({ firms: 10, scheme, seed });
        const { shares, intervals, diagnostics } = await fit(method, matter);
        const { trueShares } = matter;
        totals.error += squaredError(shares, trueShares) / matters;
        totals.informed += squaredError(informedFit(matter), trueShares) / matters;
        totals.gain += relativeGain(shares, informedFit(matter), [3, 4]) / matters;
        totals.covered += intervals.filter(
          ([low, high], firm) => low < trueShares[firm] && trueShares[firm] < high,
        ).length;
        totals.sound += Number(diagnostics.sound);
      }
      const errors = [totals.error, totals.informed].map((error) => error.toExponential(2));
      const gain = scheme === "paper" ? "" : `${(100 * totals.gain).toFixed(1)}%`;
      row(
        scheme,
        method,
        ...errors,
        gain,
        `${((10 * totals.covered) / matters).toFixed(1)}%`,
        `${totals.sound} of ${matters}`,
      );
    }
  }
}

function mixingTable(cases) {
  const row = markdownTable(
    "Ratings",
    "Model",
    "Sound",
    "R-hat",
    "Bulk ESS",
    "Divergences",
    "Wall s",
    "CPU s",
  );
  for (const [name, file, ...flags] of cases) {
    for (const method of METHODS) {
      const run = command(method, file, ...flags);
      const seconds = [run.wallSeconds, run.cpuSeconds].map((time) => time.toFixed(1));
      row(
        name,
        method,
        run.sound ? "yes" : "no",
        run.maxRhat.toFixed(3),
        Math.round(run.minBulkEss),
        run.divergences,
        ...seconds,
      );
    }
  }
}

function* simulatedFiles() {
  for (const firms of [10, 30, 60, 150]) {
    yield [
      `${firms} firms, a ring`,
      saved(simulateMatter({ firms, scheme: "ring", seed: FIRST_SEED })),
    ];
  }
}

function* realFiles() {
  const real = (name) => path.join(values.data, "peer-ratings", `${name}.csv`);
  yield ["Eurovision 2021, first semi-final", real("eurovision-2021-sf1-jury"), "--outside-raters"];
  yield ["Developer DAO, top 60", real("coordinape-developer-dao-2022-top60"), "--outside-raters"];
  // No ratio ties these two members to the rest.
  const lines = readFileSync(real("coordinape-developer-dao-2022"), "utf8").split("\n");
  const file = path.join(folder, "linked.csv");
  writeFileSync(file, lines.filter((line) => !/,M08[68],/.test(line)).join("\n"));
  yield ["Developer DAO, 303 members", file, "--outside-raters"];
}

/** A thinly rated firm's share has so long a tail that its standard deviation is mostly chance. */
function summarizeLogs(chains, width) {
  return summarizeDraws(
    chains.map((chain) => chain.map(Math.log)),
    width,
  );
}

async function agreement() {
  const row = markdownTable(
    "Ratings",
    "Model",
    "Worst gap in a mean log share, in Monte Carlo errors",
    "Worst gap in its standard deviation",
    "CmdStan's divergences",
    "Worst gap from stansummary",
  );
  for (const [name, ratings, methods] of [
    [
      "Table 2.4, one weight of 2",
      { ...SIMULATION_2, weights: [{ rater: "Firm 004", weight: 2 }] },
      METHODS,
    ],
    [
      "Simulation 3, colluding",
      simulateMatter({ firms: 10, scheme: "paper-pair", seed: FIRST_SEED }),
      METHODS,
    ],
    [
      "31 firms, a ring",
      simulateMatter({ firms: 31, scheme: "ring", seed: FIRST_SEED }),
      METHODS.slice(2),
    ],
  ]) {
    for (const method of methods) {
      const data = {
        ...stanRatings(prepareRatings(ratings).prepared),
        unequal_raters: Number(method === "collusion-resistant"),
      };
      const model = method === "linear" ? "linear" : "log-ratio";
      const stan = runCmdStan(model, data, {
        variables: ["share"],
        seed: 1,
        warmup: 400,
        targetAcceptance: 0.9,
      });
      const theirs = summarizeLogs(stan.chains, stan.width);
      const ours = summarizeLogs(
        (await fit(method, ratings, { draws: 16_000 })).chains,
        stan.width,
      );
      const worst = (gap) => Math.max(...ours.map((own, firm) => Math.abs(gap(own, theirs[firm]))));
      const meanGap = worst(
        (a, b) => (a.mean - b.mean) / Math.hypot(a.simulationError, b.simulationError),
      );
      const spreadGap = worst((a, b) => a.standardDeviation / b.standardDeviation - 1);
      const summaryGap = gapFromStansummary(stan.chains, stan.width);
      row(
        name,
        method,
        meanGap.toFixed(1),
        `${(100 * spreadGap).toFixed(1)}%`,
        stan.divergences,
        `${summaryGap.toExponential(0)}`,
      );
    }
  }
}

function speed() {
  const row = markdownTable(
    "Simulation 3, colluding",
    "CmdStan, ESS per CPU s",
    "Its divergent draws",
    "Meruit, ESS per CPU s",
    "Ratio",
  );
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 4; seed++) {
    const matter = simulateMatter({ firms: 10, scheme: "paper-pair", seed });
    const data = stanRatings(prepareRatings(matter).prepared);
    const stan = runCmdStan("direct-collusion-resistant", data, { variables: ["share"], seed });
    const theirs =
      Math.min(...summarizeDraws(stan.chains, stan.width).map(({ bulkEss }) => bulkEss)) /
      stan.cpuSeconds;
    const run = command("collusion-resistant", saved(matter));
    const ours = run.minBulkEss / run.cpuSeconds;
    row(
      `seed ${seed}`,
      theirs.toFixed(1),
      `${Math.round(stan.divergences / 40)}%`,
      Math.round(ours),
      `${Math.round(ours / theirs)}×`,
    );
  }
}

const parts = {
  tables,
  accuracy,
  mixing: () => mixingTable(simulatedFiles()),
  real: () => mixingTable(realFiles()),
  agreement,
  speed,
};
for (const part of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[part]();
