import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { combineViews } from "@/lib/fees/methods/combine-views";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { Random } from "@/lib/numerics/random";
import { withZerosFor } from "../../support/rough-matters";
import { _, allocateBy, fromMatrix, rounded, sharesBy, TABLE_2_2 } from "./rating-sets";
import { SIMULATION_2 } from "../../support/paper-tables";

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function completeMatter(firmCount: number, seed: number) {
  const random = new Random(seed);
  const sizes = Array.from({ length: firmCount }, () => 1 + 3 * random.uniform());
  return fromMatrix(
    sizes.map((_size, rater) =>
      sizes.map((size, firm) => (firm === rater ? _ : size * Math.exp(0.2 * random.normal()))),
    ),
  );
}

/** The firm tears up its ballot and writes wild scores, for the same firms or for any others. */
function withNewBallot(set, firm: number, random: Random, keepsPeers: boolean) {
  const rater = set.firms[firm];
  const peers = set.firms.filter(
    (name) => name !== rater && (keepsPeers || random.uniform() < 0.5),
  );
  const ballot = peers.map((rated) => ({ rater, rated, score: Math.exp(2 * random.normal()) }));
  return {
    ...set,
    ratings: [...set.ratings.filter((rating) => rating.rater !== rater), ...ballot],
  };
}

describe("the quadratic programs", () => {
  test("refuse a link that is lost in rounding", async () => {
    const set = fromMatrix([
      [_, 1, 2e10],
      [_, _, _],
      [1e10, 1, _],
    ]);
    await expect(allocateBy("pairwise", set)).rejects.toMatchObject({ code: "faint-link" });
  });

  test("give Cheng's Table 2.2", async () => {
    expect(rounded(await sharesBy("pairwise", TABLE_2_2), 6)).toEqual([
      0.480981, 0.235818, 0.210649, 0.072552,
    ]);
    expect(rounded(await sharesBy("individual", TABLE_2_2), 6)).toEqual([
      0.47939, 0.240261, 0.211344, 0.069006,
    ]);
  });

  test.each(["pairwise", "individual"] as const)("%s gives Cheng's Table 2.4", async (method) => {
    expect(rounded(await sharesBy(method, SIMULATION_2), 2)).toEqual([
      0.29, 0.27, 0.14, 0.17, 0.06, 0.07,
    ]);
  });
});

describe("the de Clippel rule", () => {
  test("leaves part of the fund unallocated in Cheng's three-firm example", async () => {
    const set = fromMatrix([
      [_, 2, 1],
      [3, _, 1],
      [1, 1, _],
    ]);
    const { firms, unallocated } = await allocateBy("de-clippel", set, { fundCents: 21_000 });
    // 3/7, 2/5 and 1/6, which leave 1/210.
    expect(firms.map(({ awardCents }) => awardCents)).toEqual([9000, 8400, 3500]);
    expect(unallocated.cents).toBe(100);
  });

  test("gives the shares worked out by hand for four firms, one of them lying", async () => {
    const set = fromMatrix([
      [_, 30, 20, 10],
      [40, _, 20, 10],
      [40, 30, _, 10],
      [90, 5, 5, _],
    ]);
    expect(rounded(await sharesBy("de-clippel", set), 6)).toEqual([
      0.588403, 0.17484, 0.136757, 0.1,
    ]);
  });

  test("refuses blanks, and says whose they are", async () => {
    await expect(allocateBy("de-clippel", TABLE_2_2)).rejects.toThrow("B has not rated D");
  });

  test("lets no ballot move its own firm's share by a single bit", async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 3, max: 9 }), fc.nat(), async (firmCount, seed) => {
        const set = completeMatter(firmCount, seed);
        const firm = seed % firmCount;
        const changed = withNewBallot(set, firm, new Random(seed, 1), true);
        const after = await sharesBy("de-clippel", changed);
        expect(after[firm]).toBe((await sharesBy("de-clippel", set))[firm]);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe("the impartial method", () => {
  async function expectStrategyProof(firmCount: number, seed: number) {
    const set = simulateMatter({ firms: firmCount, scheme: "none", seed });
    const firm = seed % firmCount;
    const changed = withNewBallot(set, firm, new Random(seed, 1), false);
    const [before, after] = await Promise.all(
      [set, changed].map((ratings) => sharesBy("impartial", ratings).catch((error) => error)),
    );
    fc.pre(
      ![before.code, after.code].some((code) => ["unlinked", "negative-share"].includes(code)),
    );
    expect(after[firm]).toBe(before[firm]);
    expect(after).not.toEqual(before);
    expect(sum(after)).toBeCloseTo(1, 12);
  }

  test.each([
    ["each pair is fitted afresh", 4, 16, 40],
    ["pairs share a starting fit", 51, 56, 2],
  ])("lets no ballot move its own firm's share when %s", async (_name, min, max, numRuns) => {
    await fc.assert(fc.asyncProperty(fc.integer({ min, max }), fc.nat(), expectStrategyProof), {
      seed: 1,
      numRuns,
    });
  });

  test("discounts a wild rating", async () => {
    const set = completeMatter(12, 3);
    const ratings = set.ratings.with(0, { ...set.ratings[0], score: 100 * set.ratings[0].score });
    const [before, after] = await Promise.all(
      [set, { ...set, ratings }].map((matter) => sharesBy("impartial", matter)),
    );
    // Plain least squares would raise the share by about half: the eleventh root of 100.
    expect(after[1] / before[1]).toBeLessThan(1.06);
  });

  test("calls itself unsound when most of its fits fall apart", async () => {
    const { diagnostics } = await allocateBy("impartial", TABLE_2_2);
    expect(diagnostics).toEqual({
      sound: false,
      warnings: [expect.stringContaining("4 of the 6")],
    });
  });

  test("pays next to nothing to a firm that everyone rates zero", async () => {
    for (let seed = 1; seed <= 20; seed++) {
      const shares = await sharesBy("impartial", withZerosFor(12, seed, seed % 12));
      expect(shares[seed % 12]).toBeLessThan(0.012);
    }
  });

  test("refuses a share below zero", () => {
    const views = [
      [0, 0.6, 0.6],
      [0.6, 0, 0.6],
      [0.05, 0.05, 0],
    ].map((row) => Float64Array.from(row));
    expect(() => combineViews(["A", "B", "C"], views)).toThrow(/give C less than nothing/);
  });

  test("refuses three firms with no neutral", async () => {
    await expect(allocateBy("impartial", completeMatter(3, 1))).rejects.toThrow("four firms");
  });
});

describe.each(["pairwise", "individual", "impartial", "de-clippel"] as const)("%s", (method) => {
  test("follows ballots that agree", async () => {
    const shares = [0.5, 0.25, 0.15, 0.0999, 0.0001];
    const set = fromMatrix(
      shares.map((_share, rater) => shares.map((share) => share * (rater + 1))),
    );
    expect(rounded(await sharesBy(method, set), 10)).toEqual(shares);
  });

  test("counts a neutral of weight three as three neutrals", async () => {
    const base = completeMatter(5, 2);
    const withNeutrals = (neutrals: string[]) => ({
      ...base,
      neutrals,
      ratings: [
        ...base.ratings,
        ...neutrals.flatMap((rater) =>
          base.firms.map((rated, at) => ({ rater, rated, score: at + 3 })),
        ),
      ],
    });
    const weights = [{ rater: "X", weight: 3 }];
    expect(rounded(await sharesBy(method, withNeutrals(["X"]), { weights }), 7)).toEqual(
      rounded(await sharesBy(method, withNeutrals(["X", "Y", "Z"])), 7),
    );
  });
});
