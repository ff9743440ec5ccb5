import { expect, test } from "vitest";
import { assessCoverage } from "@/lib/fees/coverage";
import { fitLogRatios } from "@/lib/fees/least-squares/fit-log-ratios";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { informedFit, misallocated } from "@/lib/fees/simulation/measures";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { fromMatrix } from "./rating-sets";

test.each([
  ["none", 0, 0],
  ["ring", 4, 12],
  ["mild-ring", 4, 12],
  ["cycle", 4, 4],
  ["sabotage", 3, 3],
  ["self-ratings", 4, 4],
  ["own-ballot", 1, 1],
  ["dumbbell", 0, 0],
  ["paper-pair", 2, 2],
] as const)(
  "without noise, only the false ratings of %s hide the truth",
  (scheme, schemers, lies) => {
    const matter = simulateMatter({ firms: 30, scheme, seed: 5, noise: 0 });
    expect(matter.schemers).toHaveLength(schemers);
    expect(matter.isFalse.filter(Boolean)).toHaveLength(lies);
    expect(misallocated(informedFit(matter), matter.trueShares)).toBeLessThan(1e-8);
    const naive = misallocated(fitLogRatios(prepareRatings(matter).prepared), matter.trueShares);
    expect(naive > 1e-3).toBe(lies > 0);
  },
);

test("Simulation 3 has ballots of 40 times the share, between 2 and 9", () => {
  const { firms, ratings } = simulateMatter({ firms: 10, scheme: "paper", seed: 1 });
  const lengths = firms.map((firm) => ratings.filter(({ rater }) => rater === firm).length);
  expect(lengths).toEqual([9, 6, 6, 4, 4, 4, 2, 2, 2, 2]);
});

test("a dumbbell hangs on the leader's ballot", () => {
  const matter = simulateMatter({ firms: 30, scheme: "dumbbell", seed: 1 });
  const [link] = assessCoverage(matter, false).soleLinks;
  expect([link.rater, link.cutOff.length]).toEqual(["Firm 01", 15]);
});

test("rounded scores are multiples of five", () => {
  const { ratings } = simulateMatter({ firms: 30, scheme: "rounding", seed: 1 });
  expect(ratings.every(({ score }) => score > 0 && score % 5 === 0)).toBe(true);
});

test("on complete ballots, least squares gives the geometric means", () => {
  const set = fromMatrix([
    [1, 1],
    [16, 1],
  ]);
  const [first, second] = fitLogRatios(prepareRatings({ ...set, selfRatings: true }).prepared);
  expect(first / second).toBeCloseTo(4, 10);
});
