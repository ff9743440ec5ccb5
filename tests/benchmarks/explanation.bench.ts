// The account of each rating beside true refits, and its cost. Parts: a method's name, or cost.
import { allocate } from "@/lib/fees/allocate";
import type { Method } from "@/lib/fees/allocation";
import { explainFit } from "@/lib/fees/explanation/explain-fit";
import { loadMethod } from "@/lib/fees/methods/load-method";
import { formatPercent } from "@/lib/fees/money";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { refitEffects, relativeError } from "../support/refit-effects";
import { firmCounts, inputFor, isAsked, seeds } from "./gaming/study";
import { markdownTable } from "./markdown-table";

const DRAWS = 4000;
const RATINGS_TRIED = 8;
const BALLOTS_TRIED = 2;
const CASES: [Method, number][] = [
  ["robust", 10],
  ["robust", 20],
  ["robust", 50],
  ["impartial", 10],
  ["impartial", 30],
  ["pairwise", 30],
  ["individual", 30],
  ["linear", 10],
  ["compositional", 10],
  ["collusion-resistant", 10],
];

const row = markdownTable(
  "Method",
  "Firms",
  "Error in ratings' effects",
  "Error in ballots' effects",
);
for (const [method, firms] of CASES.filter(([name]) => isAsked(name))) {
  const [ratings, ballots] = [[], []];
  for (const seed of seeds(4)) {
    const matter = simulateMatter({ firms, scheme: firms === 10 ? "paper-pair" : "ring", seed });
    const input = inputFor(matter, method, DRAWS);
    const explained = await allocate(input, quietComputation(1), { explain: true });
    const pairs = await refitEffects(input, explained, [
      Math.ceil(matter.ratings.length / RATINGS_TRIED),
      Math.ceil(firms / BALLOTS_TRIED),
    ]);
    ratings.push(...pairs.ratings);
    ballots.push(...pairs.ballots);
  }
  row(
    `\`${method}\``,
    firms,
    ...[ratings, ballots].map((pairs) => formatPercent(relativeError(pairs), 0)),
  );
}

if (isAsked("cost")) {
  const methods = ["robust", "pairwise"] as const;
  const costRow = markdownTable(
    "Firms",
    ...methods.map((method) => `CPU seconds to explain \`${method}\``),
  );
  for (const firms of firmCounts(10, 24, 60, 150, 500)) {
    const matter = simulateMatter({ firms, scheme: "ring", seed: seeds(1)[0] });
    const { prepared } = prepareRatings(matter);
    const costs = [];
    for (const method of methods) {
      const fit = await (await loadMethod(method))(prepared, { draws: 400 }, quietComputation(1));
      const before = process.cpuUsage();
      await explainFit(inputFor(matter, method), prepared, fit, quietComputation(1));
      costs.push((process.cpuUsage(before).user / 1e6).toFixed(1));
    }
    costRow(firms, ...costs);
  }
}
