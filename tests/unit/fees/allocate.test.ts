import { describe, expect, test } from "vitest";
import { METHODS } from "@/lib/fees/allocation";
import { compareMethods } from "@/lib/fees/compare-methods";
import { quietComputation } from "@/lib/numerics/computation";
import { _, allocateBy, fromMatrix, rounded, sharesBy, TABLE_2_2 } from "./rating-sets";

const FUND = 987_654_321_01;

describe.each(METHODS)("%s", (method) => {
  test("pays out the fund exactly, and reordering changes no cent", async () => {
    const set = fromMatrix([
      [_, 30, 22, 10],
      [40, _, 20, 12],
      [45, 30, _, 10],
      [38, 33, 20, _],
    ]);
    const reversed = { ...set, firms: set.firms.toReversed(), ratings: set.ratings.toReversed() };
    const { firms } = await allocateBy(method, set, { fundCents: FUND, draws: 200 });
    expect(firms.reduce((sum, { awardCents }) => sum + awardCents, 0)).toBe(FUND);
    const again = await allocateBy(method, reversed, { fundCents: FUND, draws: 200 });
    expect(again.firms).toEqual(firms.toReversed());
  });
});

test("a tie for the last cent is settled by name, not by position", async () => {
  const set = fromMatrix([
    [_, 1, 1],
    [1, _, 1],
    [1, 1, _],
  ]);
  const { firms } = await allocateBy(
    "de-clippel",
    { ...set, firms: ["C", "B", "A"] },
    { fundCents: 100 },
  );
  expect(firms.map(({ awardCents }) => awardCents)).toEqual([33, 33, 34]);
});

describe.each(["robust", "pairwise", "individual", "de-clippel"] as const)("%s", (method) => {
  test("gives three firms the 60/30/10 on which they agree", async () => {
    const set = fromMatrix([
      [_, 75, 25],
      [6, _, 1],
      [2, 1, _],
    ]);
    const { firms, unallocated } = await allocateBy(method, set);
    const shares = firms.map(({ share }) => share);
    expect(rounded(shares, 3)).toEqual([0.6, 0.3, 0.1]);
    expect(unallocated).toBeUndefined();
  });

  test("gives next to nothing to a firm that everyone rates zero", async () => {
    const set = fromMatrix([
      [_, 60, 40, 0],
      [70, _, 30, 0],
      [55, 45, _, 0],
      [50, 30, 20, _],
    ]);
    expect((await sharesBy(method, set))[3]).toBeLessThan(0.005);
  });
});

test("a comparison shows which methods refuse or fail their checks", async () => {
  const input = { ...TABLE_2_2, method: "pairwise", weights: [], selfRatings: false, draws: 200 };
  const { outcomes } = await compareMethods(input, quietComputation(1));
  const statuses = new Map(outcomes.map(({ method, status }) => [method, status]));
  expect(outcomes[0]).toMatchObject({ method: "pairwise", status: "sound" });
  expect(statuses.size).toBe(METHODS.length);
  expect(statuses.get("impartial")).toBe("unsound");
  expect(statuses.get("de-clippel")).toBe("refused");
});
