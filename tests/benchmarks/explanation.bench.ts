// The account of each rating beside true refits. Parts: the methods' names.
import { allocate } from "@/lib/fees/allocate";
import type { Method } from "@/lib/fees/allocation";
import { formatPercent } from "@/lib/fees/money";
import type { Scheme } from "@/lib/fees/simulation/schemes";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { refitEffects, relativeError } from "../support/refit-effects";
import { inputFor, isAsked, seeds } from "./gaming/study";
import { markdownTable } from "./markdown-table";

const DRAWS = 8000;
const RATINGS_TRIED = 8;
const BALLOTS_TRIED = 2;
const CASES: [Method, number, Scheme][] = [
  ["robust", 10, "paper-pair"],
  ["robust", 20, "ring"],
  ["robust", 20, "rounding"],
  ["robust", 40, "ring"],
  ["robust", 40, "rounding"],
  ["impartial", 10, "paper-pair"],
  ["impartial", 30, "ring"],
  ["pairwise", 30, "ring"],
  ["individual", 30, "ring"],
  ["linear", 10, "paper-pair"],
  ["compositional", 10, "paper-pair"],
  ["collusion-resistant", 10, "paper-pair"],
];

const row = markdownTable(
  "Method",
  "Firms",
  "Scheme",
  "Error in ratings' effects",
  "Error in ballots' effects",
);
for (const [method, firms, scheme] of CASES.filter(([name]) => isAsked(name))) {
  const [ratings, ballots] = [[], []];
  for (const seed of seeds(2)) {
    const matter = simulateMatter({ firms, scheme, seed });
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
    scheme,
    ...[ratings, ballots].map((pairs) => formatPercent(relativeError(pairs), 0)),
  );
}
