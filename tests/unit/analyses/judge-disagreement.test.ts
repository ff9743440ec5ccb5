import { expect, test } from "vitest";
import compute from "@/lib/analyses/judge-disagreement/compute";
import { SIMULATED_COLUMNS, simulateCourt } from "@/lib/analyses/judge-disagreement/simulate-court";
import { keyOf, withDatesAsNumbers } from "@/lib/analyses/judge-disagreement/values";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { quietComputation } from "@/lib/numerics/computation";
import { sourceFromText } from "@/lib/tables/source";

const PLAN = { cases: 2000, judges: 12, years: 2, leaning: 0.5, pattern: "kind" } as const;

function run(text: string, features = SIMULATED_COLUMNS.features) {
  const cases = { ...sourceFromText("cases.csv", text), reading: { limits: DATA_FILE_LIMITS } };
  const options = { ...SIMULATED_COLUMNS, features, categories: [] };
  return compute({ cases, traits: undefined }, options, quietComputation(1));
}

test("recovers a leaning that flips, which overall rates miss", { timeout: 60_000 }, async () => {
  const court = simulateCourt(PLAN, 1);
  const { picture, headline } = await run(court.cases);
  expect(Math.abs(picture.quintiles[3].estimate - court.gap)).toBeLessThan(0.1);
  expect(picture.ordinaryGap.estimate).toBeLessThan(court.gap / 3);
  expect(headline).toMatch(/^At least/);
});

test("says when assignment is not random", { timeout: 60_000 }, async () => {
  const { headline } = await run(simulateCourt({ ...PLAN, isRigged: true }, 2).cases);
  expect(headline).toContain("may come from the cases and not the judges");
});

test("a word processor's punctuation does not make a second judge", () => {
  expect(keyOf("O’Brien–Smith  Jr.")).toBe(keyOf("o'brien-smith Jr"));
  expect(keyOf("O'Brien")).not.toBe(keyOf("Brien"));
});

test("dates are put in order, unless day and month could be either way round", () => {
  const [late, gap, early] = withDatesAsNumbers(["13/01/2020", undefined, "2 December 2019"]);
  expect([Number(late) - Number(early), gap]).toEqual([42 * 86_400_000, undefined]);
  for (const labels of [
    ["01/02/2020", "02/01/2020"],
    ["2020-01-01", "tort"],
  ]) {
    expect(withDatesAsNumbers(labels)).toEqual(labels);
  }
});

test("refuses a copy of the outcome, and too few cases", async () => {
  const copied = simulateCourt(PLAN, 3).cases.replace(/^(.).*$/gm, "$&,x$1");
  await expect(run(copied, ["xr"])).rejects.toThrow("copies the outcome");
  await expect(run(simulateCourt({ ...PLAN, cases: 50 }, 3).cases)).rejects.toThrow("too few");
});
