// The robust method's accuracy and resistance to gaming.
// Parts: paper, schemes (with --firms and --schemes), own-ballot, agreement.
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
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import {
  divide,
  firmCounts,
  isAsked,
  mean,
  options,
  seeds,
  sharesOf,
  signedPercent,
} from "./gaming/study";
import { markdownTable } from "./markdown-table";

async function measure(firms: number, scheme: Scheme, seed: number) {
  const matter = simulateMatter({ firms, scheme, seed });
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
  };
}

async function studySchemes(cases: [number, Scheme][], matters: number): Promise<void> {
  const row = markdownTable(
    ...["Firms", "Scheme", "Misallocated, over the informed fit's", "Squared error"],
    ...["The informed fit's", "Gain or loss", "Under plain least squares", "Coverage"],
  );
  for (const [firms, scheme] of cases) {
    const results = [];
    for (const seed of seeds(matters)) results.push(await measure(firms, scheme, seed));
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
  const schemes = asked ?? SCHEMES.filter((scheme) => !scheme.startsWith("paper"));
  const cases = firmCounts(20).flatMap((firms) => schemes.map((scheme) => [firms, scheme]));
  await studySchemes(cases as [number, Scheme][], 60);
}
if (isAsked("own-ballot")) await studyOwnBallot();
if (isAsked("agreement")) await studyAgreement();
