// npm run bench -- doctrine --data DIR [maps] [network] [forecasts] [eras] [stand-in] [gradient] [chain] [nuts]
// `gradient` and `chain` need CMDSTAN.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import Papa from "papaparse";
import { percent } from "@/lib/analyses/findings";
import { FORECAST_COLUMNS } from "@/lib/analyses/vote-forecast/traits";
import { issueAreaName } from "@/lib/citations/issue-areas";
import { mean, sum } from "@/lib/numerics/vectors";
import { neighbourAccuracy } from "./doctrine/neighbour-accuracy";
import { ownGradientSeconds, stanChain, stanGradientSeconds } from "./doctrine/stan-peer";
import { markdownTable } from "./markdown-table";
import { scratchFolder } from "./scratch-folder";
import { timeMeruit } from "./time-process";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string" },
    areas: { type: "string", default: "1,2,3,4,7,8,9,10,12" },
  },
});
if (!values.data) throw new Error("Give --data DIR.");
const scratch = scratchFolder();
const pathOf = (name: string) => join(values.data, "supreme-court-citations", `${name}.csv.gz`);
const VOTES = ["--votes", pathOf("votes")];

function meruit(...args: string[]) {
  const { stdout, cpuSeconds, wallSeconds, peakMegabytes } = timeMeruit(...args, "--json");
  return {
    ...JSON.parse(stdout),
    cost: [cpuSeconds.toFixed(1), wallSeconds.toFixed(1), peakMegabytes],
  };
}
const COST = ["CPU s", "Wall s", "MB"];

function mapOf(area: string, ...args: string[]) {
  const files = ["--cases", pathOf("cases"), "--citations", pathOf("citations")];
  return meruit("doctrine-space", ...files, "--issue-area", area, ...args);
}

function forecastAfter2001(...args: string[]) {
  const { data } = Papa.parse<Record<string, string>>(
    gunzipSync(readFileSync(pathOf("cases"))).toString(),
    { header: true },
  );
  const files = [
    ["cases", data.filter(({ term }) => Number(term) <= 2001), undefined],
    [
      "pending",
      data.filter(({ term }) => term === "2002"),
      ["caseId", "term", ...FORECAST_COLUMNS],
    ],
  ].flatMap(([name, rows, columns]) => {
    writeFileSync(join(scratch, name), Papa.unparse(rows, { columns }));
    return [`--${name}`, join(scratch, name)];
  });
  return meruit("vote-forecast", ...files, ...VOTES, ...args);
}

function printScores(scores: Record<string, { votes: number; accuracy: number; brier: number }>) {
  const row = markdownTable("Forecast", "Votes", "Right", "Brier");
  for (const [name, { votes, accuracy, brier }] of Object.entries(scores)) {
    row(name, votes, percent(accuracy), brier.toFixed(4));
  }
}

const PARTS = {
  maps() {
    const row = markdownTable(
      "Area",
      "Cases",
      "2, squared",
      "2",
      "5",
      ...COST.map((name) => `${name} (2)`),
    );
    for (const area of values.areas.split(",")) {
      const maps = [["--falloff", "squared"], [], ["--dimensions", "5"]].map((args) =>
        mapOf(area, ...VOTES, ...args),
      );
      const accuracies = maps.map(({ cases }) => percent(neighbourAccuracy(cases)));
      row(issueAreaName(area), maps[0].cases.length, ...accuracies, ...maps[1].cost);
    }
  },
  network() {
    const files = [
      "--cases",
      pathOf("full-network-cases"),
      "--citations",
      pathOf("full-network-citations"),
    ];
    const { cases, unplaced, cost } = meruit("doctrine-space", ...files);
    markdownTable("Placed", "Unplaced", ...COST)(cases.length, unplaced.length, ...cost);
  },
  forecasts() {
    const { backTest, cost } = forecastAfter2001();
    printScores({
      Default: backTest,
      "Record alone": backTest.plainRecord,
      Petitioner: backTest.alwaysReverse,
    });
    const gaps = backTest.calibration.map(
      ({ votes, forecast, observed }) => votes * Math.abs(forecast - observed),
    );
    markdownTable("Calibration gap", ...COST)(
      percent((mean(gaps) * gaps.length) / backTest.votes),
      ...cost,
    );
  },
  eras() {
    const { terms } = forecastAfter2001("--back-test-terms", "42").backTest;
    const row = markdownTable("Terms", "Votes", "Right", "Worst term", "Best term");
    for (const [from, to] of [
      [1960, 1969],
      [1970, 1980],
      [1981, 1994],
      [1995, 2001],
    ]) {
      const own = terms.filter(({ term }) => term >= from && term <= to);
      const votes = sum(own.map((term) => term.votes));
      const rates = own.map(({ accuracy }) => accuracy);
      const right = sum(own.map((term) => term.votes * term.accuracy)) / votes;
      row(
        `${from} to ${to}`,
        votes,
        ...[right, Math.min(...rates), Math.max(...rates)].map(percent),
      );
    }
  },
  "stand-in"() {
    const { standInTest, cost } = forecastAfter2001(
      "--citations",
      pathOf("citations"),
      "--stand-in",
    );
    printScores(standInTest);
    markdownTable(...COST)(...cost);
  },
  gradient() {
    const { cases } = mapOf("3");
    const [stan, own] = [stanGradientSeconds(cases, scratch), ownGradientSeconds(cases)];
    const row = markdownTable("CmdStan, CPU ms", "Meruit, CPU ms", "Ratio");
    row((1000 * stan).toFixed(1), (1000 * own).toFixed(2), (stan / own).toFixed(1));
  },
  chain() {
    const { cpuSeconds, intercept } = stanChain(mapOf("3").cases);
    markdownTable("CmdStan, CPU s", "Intercept")(cpuSeconds.toFixed(0), intercept.toFixed(3));
  },
  nuts() {
    const row = markdownTable(
      "Map",
      "Intercept",
      "Neighbours",
      "Uncertainty",
      "At the mode",
      "R-hat",
      "Least ESS",
      ...COST,
    );
    for (const [area, falloff] of [
      ["4", "gradual"],
      ["3", "squared"],
    ]) {
      const [sampled, mode] = [["--draws", "1000"], []].map((args) =>
        mapOf(area, "--falloff", falloff, ...args),
      );
      const { intercept, cases, diagnostics, cost } = sampled;
      const uncertainties = [sampled, mode].map((map) =>
        mean(map.cases.map(({ uncertainty }) => uncertainty)).toFixed(2),
      );
      const convergence = [diagnostics.maxRhat.toFixed(2), Math.floor(diagnostics.minBulkEss)];
      row(
        `${issueAreaName(area)}, ${falloff}`,
        intercept,
        percent(neighbourAccuracy(cases)),
        ...uncertainties,
        ...convergence,
        ...cost,
      );
    }
  },
};

for (const part of positionals.length > 0 ? positionals : ["maps", "network", "forecasts"])
  PARTS[part]();
