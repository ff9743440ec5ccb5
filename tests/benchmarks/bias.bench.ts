// The bias check against simulated truth.
import { checkBias } from "@/lib/fees/bias/check-bias";
import { SIZE_RATIO } from "@/lib/fees/bias/size-lean";
import { formatPercent } from "@/lib/fees/money";
import { withLeaningRaters, withPartialRaters } from "../support/rough-matters";
import { markdownTable } from "./markdown-table";

const MATTERS = 500;
const FIRST_SEED = 500_000;
const CASES = [
  ["No favour", 1, (firms, seed) => checkBias(withPartialRaters(firms, seed, 1)).groups[0]],
  [
    "Own group raised by 20%",
    1.44,
    (firms, seed) => checkBias(withPartialRaters(firms, seed, 1.2)).groups[0],
  ],
  ["No lean", 1, (firms, seed) => checkBias(withLeaningRaters(firms, seed, 1)).sizes[0]],
  [
    "Log ratios shrunk by 30%",
    SIZE_RATIO ** -0.3,
    (firms, seed) => checkBias(withLeaningRaters(firms, seed, 0.7)).sizes[0],
  ],
];

const print = markdownTable(
  "Firms",
  "Truth",
  "Intervals that cover it",
  "Bias reported",
  "Too thin to tell",
);
for (const firms of [10, 30, 60]) {
  for (const [name, truth, estimate] of CASES) {
    const results = Array.from({ length: MATTERS }, (_, index) =>
      estimate(firms, FIRST_SEED + index),
    );
    const rate = (among, test) => formatPercent(among.filter(test).length / among.length, 1);
    print(
      firms,
      name,
      rate(
        results.filter(({ factor }) => factor),
        ({ factor }) => factor.interval[0] <= truth && truth <= factor.interval[1],
      ),
      rate(results, ({ verdict }) => verdict === "above" || verdict === "below"),
      rate(results, ({ verdict }) => verdict === "too-thin"),
    );
  }
}
