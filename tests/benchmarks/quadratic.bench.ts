// How far the two quadratic programs stray on honest ballots, and what one firm gains by its own.
import { allocate } from "@/lib/fees/allocate";
import { formatPercent } from "@/lib/fees/money";
import { informedFit, misallocated, relativeGain } from "@/lib/fees/simulation/measures";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import { markdownTable } from "./markdown-table";

const METHODS = ["pairwise", "individual"];
const FIRST_SEED = 1000;
const HONEST_MATTERS = 60;
const OWN_BALLOT_MATTERS = 1000;

async function sharesBy(method, matter) {
  const { firms } = await allocate({ ...matter, weights: [], method }, quietComputation(1));
  return firms.map(({ share }) => share);
}

const honestRow = markdownTable(
  "Method",
  "Firms",
  "Misallocated, over the informed fit's",
  "Leader's share, against the truth",
);
for (const method of METHODS) {
  for (const firms of [10, 30, 100]) {
    let [error, informedError, leaderGain] = [0, 0, 0];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + HONEST_MATTERS; seed++) {
      const matter = simulateMatter({ firms, scheme: "none", seed });
      const shares = await sharesBy(method, matter);
      error += misallocated(shares, matter.trueShares);
      informedError += misallocated(informedFit(matter), matter.trueShares);
      leaderGain += relativeGain(shares, matter.trueShares, [0]) / HONEST_MATTERS;
    }
    honestRow(method, firms, (error / informedError).toFixed(2), formatPercent(leaderGain, 0));
  }
}

const gainRow = markdownTable(
  "Method",
  "Median gain from one's own ballot, 30 firms",
  "Middle half",
);
for (const method of METHODS) {
  const gains = new Float64Array(OWN_BALLOT_MATTERS);
  for (let index = 0; index < gains.length; index++) {
    const matter = simulateMatter({ firms: 30, scheme: "own-ballot", seed: FIRST_SEED + index });
    const honest = await sharesBy(method, { ...matter, ratings: matter.honestRatings });
    gains[index] = relativeGain(await sharesBy(method, matter), honest, matter.schemers);
  }
  gains.sort();
  const [low, median, high] = [0.25, 0.5, 0.75].map((at) =>
    formatPercent(sortedQuantile(gains, at), 0),
  );
  gainRow(method, median, `${low} to ${high}`);
}
