// The collusion check on real ballots. --data DIR holds peer-ratings/.
import { readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import Papa from "papaparse";
import { findPatterns } from "@/lib/fees/collusion/find-patterns";
import { describeFinding } from "@/lib/fees/collusion/wording";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { quietComputation } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { markdownTable } from "./markdown-table";

const { values } = parseArgs({ options: { data: { type: "string" } } });
if (!values.data) throw new Error("Give --data DIR.");
const MUTUAL_KINDS = ["pair", "ring", "cycle"];

function rowsOf(file) {
  const text = readFileSync(path.join(values.data, "peer-ratings", file), "utf8");
  return Papa.parse(text.trim()).data.slice(1);
}

function prepare(rows) {
  const ratings = rows.map((row) => ({
    rater: row.at(-3),
    rated: row.at(-2),
    score: Number(row.at(-1)),
  }));
  const firms = [...new Set(ratings.map(({ rated }) => rated))];
  const neutrals = [...new Set(ratings.map(({ rater }) => rater))].filter(
    (rater) => !firms.includes(rater),
  );
  return prepareRatings({ firms, neutrals, ratings }).prepared;
}

/** Deals the ballots out to other raters. They stay as rough as they were, but no favour is returned. */
function dealtOut({ firms, ballots }, random) {
  const raters = ballots.map(({ rater, raterFirm }) => ({ rater, raterFirm }));
  const mayHold = (ballot, holder) => !ballots[ballot].rated.includes(raters[holder].raterFirm);
  for (let swap = 0; swap < 200 * ballots.length; swap++) {
    const [first, second] = [random.below(ballots.length), random.below(ballots.length)];
    if (mayHold(first, second) && mayHold(second, first))
      [raters[first], raters[second]] = [raters[second], raters[first]];
  }
  return { firms, ballots: ballots.map((ballot, index) => ({ ...ballot, ...raters[index] })) };
}

const juries = rowsOf("eurovision-jury-2016-2022-all-shows.csv");
const shows = [...new Set(juries.map(([year, show]) => `${year} ${show}`))];
const matters = [
  ...shows.map((name) => [
    `Eurovision ${name}`,
    juries.filter(([year, show]) => `${year} ${show}` === name),
    10,
  ]),
  ["Coordinape top 60", rowsOf("coordinape-developer-dao-2022-top60.csv"), 60],
];

const print = markdownTable("Ballots", "Findings", "Deals", "Deals with a pair, ring or cycle");
for (const [name, rows, deals] of matters) {
  const ratings = prepare(rows);
  const found = await findPatterns(ratings, quietComputation(1));
  let alarms = 0;
  for (let deal = 0; deal < deals; deal++) {
    const inDeal = await findPatterns(dealtOut(ratings, new Random(deal)), quietComputation(deal));
    alarms += Number(inDeal.some(({ kind }) => MUTUAL_KINDS.includes(kind)));
  }
  const sentences = found.map(
    (finding) => `${describeFinding(finding)} (${finding.kind}, p = ${finding.pValue})`,
  );
  print(name, sentences.join(" ") || "none", deals, alarms);
}
