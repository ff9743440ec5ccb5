// The robust method's accuracy and resistance to gaming.
// Parts: paper, schemes (with --firms and --schemes), rounding (with --firms), own-ballot, agreement.
import { isInputError } from "@/lib/errors";
import { fitLogRatios } from "@/lib/fees/least-squares/fit-log-ratios";
import { formatPercent } from "@/lib/fees/money";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import {
  informedFit,
  misallocated,
  relativeGain,
  squaredError,
} from "@/lib/fees/simulation/measures";
import { SCHEMES, type Scheme } from "@/lib/fees/simulation/schemes";
import { simulateMatter, withoutFalseRatings } from "@/lib/fees/simulation/simulate-matter";
import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import { mean } from "@/lib/numerics/vectors";
import { roundedTo } from "../support/rough-matters";
import {
  divide,
  firmCounts,
  isAsked,
  options,
  seeds,
  sharesOf,
  signedPercent,
} from "./gaming/study";
import { markdownTable } from "./markdown-table";

async function measure(matter) {
  const allocation = await divide(matter);
  const [shares, informed, truth] = [sharesOf(allocation), informedFit(matter), matter.trueShares];
  const watched = matter.victims.length > 0 ? matter.victims : matter.schemers;
  const isCovered = ({ interval: [low, high] }, firm) =>
    +(low <= truth[firm] && truth[firm] <= high);
  return {
    misallocated: misallocated(shares, truth),
    informedMisallocated: misallocated(informed, truth),
    squared: squaredError(shares, truth),
    informedSquared: squaredError(informed, truth),
    gain: relativeGain(shares, informed, watched),
    plainGain: relativeGain(fitLogRatios(prepareRatings(matter).prepared), informed, watched),
    coverage: mean(allocation.firms.map(isCovered)),
    logWidth: mean(allocation.firms.map(({ interval: [low, high] }) => Math.log(high / low))),
  };
}

async function studySchemes(cases: [number, Scheme][], matters: number): Promise<void> {
  const row = markdownTable(
    ...["Firms", "Scheme", "Misallocated, over the informed fit's", "Squared error"],
    ...["The informed fit's", "Gain or loss", "Under plain least squares", "Coverage"],
  );
  for (const [firms, scheme] of cases) {
    const results = [];
    for (const seed of seeds(matters))
      results.push(await measure(simulateMatter({ firms, scheme, seed })));
    const average = (key: string): number => mean(results.map((result) => result[key]));
    const gain = (key: string): string => (isNaN(average(key)) ? "" : signedPercent(average(key)));
    row(
      firms,
      scheme,
      (average("misallocated") / average("informedMisallocated")).toFixed(2),
      ...["squared", "informedSquared"].map((key) => average(key).toExponential(2)),
      ...["gain", "plainGain"].map(gain),
      formatPercent(average("coverage"), 1),
    );
  }
}

const GRIDS: [step: number, least: number][] = [
  [5, 5],
  [5, 0],
  [10, 10],
];

/** A ring's gain is against the same rounded matter without the false ratings. */
async function studyRounding(): Promise<void> {
  const row = markdownTable(
    ...["Firms", "Step", "Least score", "Misallocated", "Over the informed fit's"],
    ...["Coverage", "Width", "A ring's gain"],
  );
  for (const firms of firmCounts(10, 20, 30, 60)) {
    for (const [step, least] of GRIDS) {
      const [results, gains] = [[], []];
      for (const seed of seeds(60)) {
        const draw = (scheme) => roundedTo(simulateMatter({ firms, scheme, seed }), step, least);
        results.push(await measure(draw("none")));
        if (firms !== 30 || step !== 5) continue;
        const ring = draw("ring");
        const [gamed, clean] = [await divide(ring), await divide(withoutFalseRatings(ring))];
        gains.push(relativeGain(sharesOf(gamed), sharesOf(clean), ring.schemers));
      }
      const average = (key: string): number => mean(results.map((result) => result[key]));
      row(
        ...[firms, `${step}%`, `${least}%`, formatPercent(average("misallocated"), 1)],
        (average("misallocated") / average("informedMisallocated")).toFixed(2),
        formatPercent(average("coverage"), 1),
        Math.exp(average("logWidth")).toFixed(1),
        gains.length > 0 ? signedPercent(mean(gains)) : "",
      );
    }
  }
}

/** Against the same ballot filled in honestly. */
async function studyOwnBallot(): Promise<void> {
  const row = markdownTable("Method", "Median gain", "Mean gain", "Refused");
  for (const method of ["robust", "impartial", "pairwise", "individual"] as const) {
    const gains = [];
    for (const seed of seeds(60)) {
      const matter = simulateMatter({ firms: 30, scheme: "own-ballot", seed });
      try {
        const gamed = await divide(matter, method);
        const honest = await divide({ ...matter, ratings: matter.honestRatings }, method);
        gains.push(relativeGain(sharesOf(gamed), sharesOf(honest), matter.schemers));
      } catch (error) {
        if (!isInputError(error)) throw error;
      }
    }
    const median = sortedQuantile(Float64Array.from(gains).sort(), 0.5);
    row(
      `\`${method}\``,
      signedPercent(median),
      signedPercent(mean(gains)),
      seeds(60).length - gains.length,
    );
  }
}

async function studyAgreement(): Promise<void> {
  const row = markdownTable("Firms", "Largest error in any share, when the ballots agree exactly");
  for (const firms of [4, 10, 30]) {
    let largest = 0;
    for (const seed of seeds(60)) {
      const matter = simulateMatter({ firms, scheme: "none", seed, noise: 0 });
      const errors = sharesOf(await divide(matter)).map(
        (share, firm) => share - matter.trueShares[firm],
      );
      largest = Math.max(largest, ...errors.map(Math.abs));
    }
    row(firms, largest.toExponential(1));
  }
}

if (isAsked("paper")) {
  await studySchemes(
    [
      [10, "paper"],
      [10, "paper-pair"],
    ],
    200,
  );
}
if (isAsked("schemes")) {
  const asked = options.schemes?.split(",") as Scheme[] | undefined;
  const schemes = asked ?? SCHEMES.filter((scheme) => !/^(paper|rounding)/.test(scheme));
  const cases = firmCounts(20).flatMap((firms) => schemes.map((scheme) => [firms, scheme]));
  await studySchemes(cases as [number, Scheme][], 60);
}
if (isAsked("rounding")) await studyRounding();
if (isAsked("own-ballot")) await studyOwnBallot();
if (isAsked("agreement")) await studyAgreement();
