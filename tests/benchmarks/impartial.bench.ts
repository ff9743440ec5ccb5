// Accuracy and gaming of the impartial method, on simulated matters.
import { parseArgs } from "node:util";
import { isInputError } from "@/lib/errors";
import { allocate } from "@/lib/fees/allocate";
import { fitLogRatios } from "@/lib/fees/least-squares/fit-log-ratios";
import { formatPercent } from "@/lib/fees/money";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { informedFit, misallocated, relativeGain } from "@/lib/fees/simulation/measures";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";

const { values } = parseArgs({ options: { matters: { type: "string", default: "60" } } });
const MATTERS = Number(values.matters);
const FIRST_SEED = 1000;

const run = (matter) =>
  allocate({ ...matter, weights: [], method: "impartial" }, quietComputation(1));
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
      const allocation = await run(matter);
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
