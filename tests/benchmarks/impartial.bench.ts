// Accuracy and gaming of the impartial method, on simulated matters. Parts: schemes, zeros.
import { isInputError } from "@/lib/errors";
import { fitLogRatios } from "@/lib/fees/least-squares/fit-log-ratios";
import { formatPercent } from "@/lib/fees/money";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { informedFit, misallocated, relativeGain } from "@/lib/fees/simulation/measures";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { mean } from "@/lib/numerics/vectors";
import { withZerosFor } from "../support/rough-matters";
import { divide, isAsked, seeds, sharesOf, signedPercent } from "./gaming/study";
import { markdownTable } from "./markdown-table";

const CASES = [
  [10, "paper"],
  [20, "none"],
  [30, "none"],
  [60, "none"],
  [30, "dumbbell"],
  [10, "paper-pair"],
  [30, "ring"],
  [30, "cycle"],
  [30, "sabotage"],
] as const;

/** The matters that are not refused, each with its allocation. */
async function divideAll(matters) {
  const divided = [];
  for (const matter of matters) {
    try {
      const allocation = await divide(matter, "impartial");
      divided.push({ matter, allocation, shares: sharesOf(allocation) });
    } catch (error) {
      if (!isInputError(error)) throw error;
    }
  }
  return divided;
}

if (isAsked("schemes")) {
  const row = markdownTable(
    ...["Firms", "Scheme", "Matters", "Misallocated, over the informed fit's", "Gain or loss"],
    ...["Under plain least squares", "Unsound", "Refused"],
  );
  for (const [firms, scheme] of CASES) {
    const matters = seeds(firms === 10 ? 200 : 60).map((seed) =>
      simulateMatter({ firms, scheme, seed }),
    );
    const divided = await divideAll(matters);
    const error = (fit) =>
      mean(divided.map((one) => misallocated(fit(one), one.matter.trueShares)));
    const gain = (fit) => {
      const gains = divided.map((one) => {
        const { victims, schemers } = one.matter;
        return relativeGain(
          fit(one),
          informedFit(one.matter),
          victims.length > 0 ? victims : schemers,
        );
      });
      return Number.isNaN(gains[0]) ? "" : signedPercent(mean(gains));
    };
    row(
      ...[firms, scheme, matters.length],
      (error(({ shares }) => shares) / error(({ matter }) => informedFit(matter))).toFixed(2),
      gain(({ shares }) => shares),
      gain(({ matter }) => fitLogRatios(prepareRatings(matter).prepared)),
      divided.filter(({ allocation }) => !allocation.diagnostics.sound).length,
      matters.length - divided.length,
    );
  }
}

if (isAsked("zeros")) {
  const row = markdownTable("Firms", "Refused", "Mean share of a firm that all rate zero");
  for (const firms of [4, 6, 10, 20]) {
    const matters = seeds(200).map((seed) => withZerosFor(firms, seed, seed % firms));
    const divided = await divideAll(matters);
    const share = mean(divided.map(({ matter, shares }) => shares[matter.victims[0]]));
    row(firms, formatPercent(1 - divided.length / matters.length, 1), formatPercent(share, 2));
  }
}
