import { describe, expect, test } from "vitest";
import { fitLogRatios } from "@/lib/fees/least-squares/fit-log-ratios";
import { fitRobust } from "@/lib/fees/methods/robust/fit-robust";
import { buildModel } from "@/lib/fees/methods/robust/model";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { informedFit, relativeGain } from "@/lib/fees/simulation/measures";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { framedPair, thinFriend } from "../../benchmarks/gaming/probes";
import { _, allocateBy, fromMatrix, rounded, sharesBy, TABLE_2_2 } from "./rating-sets";

const QUICK = { draws: 400 };
const SEEDS = [1, 2, 3, 4, 5, 6];

async function meanOverSeeds(measure) {
  let sum = 0;
  for (const seed of SEEDS) sum += await measure(seed);
  return sum / SEEDS.length;
}

describe("ballots that agree are followed", () => {
  test.each([
    [
      "all three rate",
      [
        [_, 30, 10],
        [60, _, 10],
        [60, 30, _],
      ],
    ],
    [
      "one hands in nothing, so no rating can be checked",
      [
        [_, 30, 10],
        [60, _, 10],
        [_, _, _],
      ],
    ],
    [
      "they rate themselves too",
      [
        [6, 3, 1],
        [60, 30, 10],
        [_, 3, 1],
      ],
    ],
  ])("%s", async (_name, rows) => {
    const shares = await sharesBy("robust", fromMatrix(rows), { selfRatings: true });
    [0.6, 0.3, 0.1].forEach((share, firm) => expect(shares[firm]).toBeCloseTo(share, 3));
  });

  test("two firms and one neutral", async () => {
    const shares = await sharesBy(
      "robust",
      fromMatrix([
        [_, _],
        [_, _],
        [3, 1],
      ]),
    );
    expect(shares[0]).toBeCloseTo(0.75, 3);
  });

  test("a simulated matter without noise", async () => {
    const matter = simulateMatter({ firms: 20, scheme: "dumbbell", seed: 1, noise: 0 });
    const shares = await sharesBy("robust", matter, QUICK);
    shares.forEach((share, firm) => expect(share).toBeCloseTo(matter.trueShares[firm], 4));
  });
});

describe("sampling", () => {
  test("runs to its precision target, and another seed differs by the stated error", async () => {
    const { prepared } = prepareRatings(
      simulateMatter({ firms: 10, scheme: "paper-pair", seed: 3 }),
    );
    const first = await fitRobust(prepared, {}, quietComputation(1));
    const second = await fitRobust(prepared, {}, quietComputation(2));
    expect(first.diagnostics).toMatchObject({ sound: true, chains: 4 });
    expect(first.diagnostics.minBulkEss).toBeGreaterThanOrEqual(10_000);
    expect(first.notices).toEqual([]);
    first.shares.forEach((share, firm) => {
      expect(Math.abs(share - second.shares[firm])).toBeLessThan(6 * first.simulationErrors[firm]);
      expect(first.simulationErrors[firm]).toBeLessThan(0.002 * share);
    });
  });

  test.each([1, 7, 1001])("keeps exactly %i draws", async (draws) => {
    const { prepared } = prepareRatings(TABLE_2_2);
    const { chains, diagnostics } = await fitRobust(prepared, { draws }, quietComputation(1));
    expect(chains.reduce((sum, { length }) => sum + length, 0)).toBe(4 * draws);
    expect(diagnostics.draws).toBe(draws);
    if (draws < 400) expect(diagnostics.sound).toBe(false);
  });

  test("can be cancelled", async () => {
    const computation = { ...quietComputation(1), signal: AbortSignal.abort() };
    await expect(fitRobust(prepareRatings(TABLE_2_2).prepared, {}, computation)).rejects.toThrow();
  });
});

describe("kinds of rating", () => {
  test("a firm that everyone rates zero gets next to nothing, and disturbs nobody", async () => {
    const rows = [
      [_, 30, 10, 0],
      [60, _, 10, 0],
      [60, 30, _, 0],
      [60, 30, 10, _],
    ];
    const shares = await sharesBy("robust", fromMatrix(rows));
    expect(shares[3]).toBeLessThan(0.001);
    expect(rounded(shares.slice(0, 3), 2)).toEqual([0.6, 0.3, 0.1]);
  });

  test("tied scores on a coarse scale are not taken for exact agreement", async () => {
    const rows = [
      [_, 5, 5, 5, 3],
      [5, _, 5, 5, 4],
      [5, 5, _, 4, 5],
      [5, 5, 5, _, 3],
      [5, 4, 5, 5, _],
    ];
    const { firms, diagnostics } = await allocateBy("robust", fromMatrix(rows));
    expect(diagnostics.sound).toBe(true);
    expect(firms[4].share).toBeLessThan(0.18);
    expect(firms[0].interval[1] - firms[0].interval[0]).toBeGreaterThan(0.02);
  });

  test("a neutral's pull grows with its weight, until its ballot decides", async () => {
    const set = fromMatrix([
      [_, 11, 9, 10],
      [10, _, 11, 9],
      [9, 10, _, 11],
      [11, 9, 10, _],
      [30, 10, 10, 10],
    ]);
    const firstShares = [];
    for (const weight of [0.01, 1, 2, 10, 1000]) {
      const weights = [{ rater: "N1", weight }];
      firstShares.push((await sharesBy("robust", set, { weights, draws: 4000 }))[0]);
    }
    expect(firstShares).toEqual(firstShares.toSorted((a, b) => a - b));
    expect(firstShares[0]).toBeCloseTo(0.25, 2);
    expect(firstShares[4]).toBeCloseTo(0.5, 2);
  });

  test("a weight of three is about three copies of the ballot", async () => {
    const firms = [
      [_, 11, 9, 10],
      [10, _, 11, 9],
      [9, 10, _, 11],
      [11, 9, 10, _],
    ];
    const neutral = [13, 10, 10, 10];
    const weights = [{ rater: "N1", weight: 3 }];
    const weighted = await sharesBy("robust", fromMatrix([...firms, neutral]), { weights });
    const copied = await sharesBy("robust", fromMatrix([...firms, neutral, neutral, neutral]));
    expect(weighted[0]).toBeCloseTo(copied[0], 2);
    expect(weighted[0]).toBeGreaterThan(0.275);
  });
});

describe("gaming", () => {
  test.each([
    ["paper-pair", 0.05],
    ["ring", 0.03],
    ["mild-ring", 0.06],
    ["cycle", 0.06],
    ["self-ratings", 0.04],
  ] as const)("%s gains little", async (scheme, most) => {
    const gain = await meanOverSeeds(async (seed) => {
      const matter = simulateMatter({ firms: 20, scheme, seed });
      const shares = await sharesBy("robust", matter, {
        ...QUICK,
        selfRatings: matter.selfRatings,
      });
      return relativeGain(shares, informedFit(matter), matter.schemers);
    });
    expect(Math.abs(gain)).toBeLessThan(most);
  });

  test("the screen finds a whole ring, and its size", () => {
    const matter = simulateMatter({ firms: 60, scheme: "mild-ring", seed: 1 });
    const { schemes } = buildModel(prepareRatings(matter).prepared);
    const ring = schemes.find(({ kind }) => kind === "ring");
    expect(ring.ratings.map((rating) => matter.isFalse[rating])).toEqual(Array(12).fill(true));
    expect(Math.abs(ring.shift - Math.log(1.7))).toBeLessThan(0.2);
  });

  test("a framed pair loses less than under least squares", async () => {
    const advantage = await meanOverSeeds(async (seed) => {
      const { at, watched } = framedPair(seed, 1);
      const plain = fitLogRatios(prepareRatings(at(1 / 3)).prepared);
      return relativeGain(await sharesBy("robust", at(1 / 3), QUICK), plain, watched);
    });
    expect(advantage).toBeGreaterThan(0.1);
  });

  test("a gross pact is seen even where one of the firms has two raters", async () => {
    const advantage = await meanOverSeeds(async (seed) => {
      const { at, watched } = thinFriend(seed, 2, true);
      const plain = fitLogRatios(prepareRatings(at(30)).prepared);
      return relativeGain(await sharesBy("robust", at(30), QUICK), plain, watched);
    });
    expect(advantage).toBeLessThan(-0.5);
  });

  test("an absurd score moves nobody", async () => {
    const matter = simulateMatter({ firms: 20, scheme: "none", seed: 1 });
    const [first, ...rest] = matter.ratings;
    const absurd = [{ ...first, score: first.score * 1e9 }, ...rest];
    const shares = await sharesBy("robust", { ...matter, ratings: absurd }, { draws: 2000 });
    const without = await sharesBy("robust", { ...matter, ratings: rest }, { draws: 2000 });
    shares.forEach((share, firm) => expect(Math.abs(share / without[firm] - 1)).toBeLessThan(0.03));
  });
});
