// Accuracy and gaming of the methods that do not sample, on simulated matters.
import { parseArgs } from "node:util";
import { isInputError } from "@/lib/errors";
import { allocate } from "@/lib/fees/allocate";
import { fitLogRatios } from "@/lib/fees/least-squares/fit-log-ratios";
import { formatPercent } from "@/lib/fees/money";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { informedFit, misallocated, relativeGain } from "@/lib/fees/simulation/measures";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";

const { values } = parseArgs({ options: { matters: { type: "string", default: "60" } } });
const MATTERS = Number(values.matters);
const FIRST_SEED = 1000;
const OWN_BALLOT_MATTERS = 1000;

const run = (matter, method) => allocate({ ...matter, weights: [], method }, quietComputation(1));
const sharesOf = ({ firms }) => firms.map(({ share }) => share);

console.log(
  "| Firms | Scheme | Misallocated, over the informed fit's | Gain or loss | Under plain least squares | Unsound | Refused |",
);
console.log("| --- | --- | --- | --- | --- | --- | --- |");
for (const [firms, scheme] of [
  [10, "paper"],
  [20, "none"],
  [30, "none"],
  [60, "none"],
  [30, "dumbbell"],
  [10, "paper-pair"],
  [30, "ring"],
  [30, "cycle"],
  [30, "sabotage"],
] as const) {
  const totals = { error: 0, informedError: 0, gain: 0, plainGain: 0, unsound: 0, refused: 0 };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + MATTERS; seed++) {
    const matter = simulateMatter({ firms, scheme, seed });
    try {
      const allocation = await run(matter, "impartial");
      const informed = informedFit(matter);
      const watched = matter.victims.length > 0 ? matter.victims : matter.schemers;
      totals.error += misallocated(sharesOf(allocation), matter.trueShares);
      totals.informedError += misallocated(informed, matter.trueShares);
      totals.gain += relativeGain(sharesOf(allocation), informed, watched);
      totals.plainGain += relativeGain(
        fitLogRatios(prepareRatings(matter).prepared),
        informed,
        watched,
      );
      if (!allocation.diagnostics.sound) totals.unsound++;
    } catch (error) {
      if (!isInputError(error)) throw error;
      totals.refused++;
    }
  }
  const gains = [totals.gain, totals.plainGain].map((total) =>
    Number.isNaN(total) ? "" : formatPercent(total / (MATTERS - totals.refused), 1),
  );
  const ratio = (totals.error / totals.informedError).toFixed(3);
  console.log(
    `| ${[firms, scheme, ratio, ...gains, totals.unsound, totals.refused].join(" | ")} |`,
  );
}

console.log("\n| Method | Median gain from one's own ballot, 30 firms | Middle half |");
console.log("| --- | --- | --- |");
for (const method of ["pairwise", "individual"]) {
  const gains = new Float64Array(OWN_BALLOT_MATTERS);
  for (let index = 0; index < gains.length; index++) {
    const matter = simulateMatter({ firms: 30, scheme: "own-ballot", seed: FIRST_SEED + index });
    const honest = await run({ ...matter, ratings: matter.honestRatings }, method);
    gains[index] = relativeGain(
      sharesOf(await run(matter, method)),
      sharesOf(honest),
      matter.schemers,
    );
  }
  gains.sort();
  const [low, median, high] = [0.25, 0.5, 0.75].map((at) =>
    formatPercent(sortedQuantile(gains, at), 0),
  );
  console.log(`| ${method} | ${median} | ${low} to ${high} |`);
}
