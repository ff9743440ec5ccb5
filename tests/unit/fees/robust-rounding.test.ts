import { describe, expect, test } from "vitest";
import { buildModel } from "@/lib/fees/methods/robust/model";
import { findPooledFirms } from "@/lib/fees/methods/robust/pooled-firms";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { findScoreGrids } from "@/lib/fees/score-grids";
import { informedFit, misallocated } from "@/lib/fees/simulation/measures";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { _, allocateBy, fromMatrix, sharesBy } from "./rating-sets";

/** Each ballot's step and floor, on the scale on which it was typed. */
function gridsOf(...rows) {
  const ballots = rows.map((row) => ({ scores: row, wasZero: row.map((score) => score === 0) }));
  return findScoreGrids(ballots).map(({ step, floor }) => [+step.toFixed(2), +floor.toFixed(2)]);
}

describe("a ballot's grid", () => {
  test.each([
    ["fives, with a floor", [55, 25, 15, 5], [5, 7.5]],
    ["fives, with a zero", [60, 35, 5, 0], [5, 2.5]],
    ["fives, with a token amount", [50, 35, 15, 1], [5, 2.5]],
    ["whole points", [47, 31, 19, 3], [1, 0.5]],
    ["whole points down to one", [54, 35, 10, 1], [1, 1.5]],
    ["a long ballot that is mostly zeros", [5, 5, 0, 0, 0, 0, 0, 0], [5, 2.5]],
    ["a short ballot that fits a coarser step by chance", [60, 40], [5, 2.5]],
    ["fives turned into percentages", [52.38, 28.57, 14.29, 4.76], [4.76, 7.14]],
    ["Eurovision's points", [12, 10, 8, 7, 6, 5, 4, 3, 2, 1], [1, 1.5]],
    ["no rounding", [41.37, 30.91, 27.72], [0, 0]],
  ])("%s", (_name, row, grid) => expect(gridsOf(row)).toEqual([grid]));

  test("steps of 10% are believed once several ballots show them", () => {
    const row = [50, 30, 10, 10];
    expect(gridsOf(row)[0]).toEqual([5, 2.5]);
    expect(gridsOf(...Array(6).fill(row))[0]).toEqual([10, 15]);
  });

  test("unrounded scores keep the plain model", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const matter = simulateMatter({ firms: 10, scheme: "paper", seed });
      const model = buildModel(prepareRatings(matter).prepared);
      expect(model.lows).toEqual(model.highs);
      expect(model.isPooled).not.toContain(1);
    }
  });
});

const withSmallest = (score) =>
  fromMatrix([
    [_, 55, 40, score],
    [65, _, 30, score],
    [50, 45, _, score],
    [45, 35, 20, _],
  ]);

describe("rounded scores", () => {
  test("round ballots that agree keep their narrow intervals", async () => {
    const set = fromMatrix([
      [_, 35, 5],
      [60, _, 5],
      [60, 35, _],
    ]);
    const { firms } = await allocateBy("robust", set, { draws: 400 });
    [0.6, 0.35, 0.05].forEach((share, firm) => {
      for (const end of firms[firm].interval) expect(Math.abs(end - share)).toBeLessThan(0.01);
    });
  });

  test("a firm always on the lowest step may be far smaller", async () => {
    const { firms } = await allocateBy("robust", withSmallest(5), { draws: 2000 });
    expect(firms[3].interval[0]).toBeLessThan(0.015);
    expect(firms[3].share).toBeCloseTo(0.04, 1);
  });

  test("a firm always given zero gets next to nothing, but may be near half a step", async () => {
    const { firms } = await allocateBy("robust", withSmallest(0), { draws: 2000 });
    expect(firms[3].share).toBeLessThan(0.001);
    expect(firms[3].interval[1]).toBeGreaterThan(0.01);
  });

  test("a firm that is given only zeros gains nothing by giving zeros itself", () => {
    const pooledWith = (own) => {
      const rows = [
        [_, 55, 40, 5, 0],
        [65, _, 35, 0, 0],
        [50, 45, _, 5, 0],
        [45, 35, 20, _, 0],
        own,
      ];
      return findPooledFirms(prepareRatings(fromMatrix(rows)).prepared)[4];
    };
    expect([pooledWith([45, 30, 20, 5, _]), pooledWith([45, 35, 20, 0, _])]).toEqual([0, 0]);
  });

  test.each([7, 30])(
    "%i firms tied on the lowest score keep their awards when one ballot differs",
    async (count) => {
      const rows = Array.from({ length: count }, (_row, rater) =>
        Array.from({ length: count }, (_cell, firm) =>
          firm === rater ? _ : firm === 0 ? 100 : 50,
        ),
      );
      rows[0][1] = 55;
      const shares = await sharesBy("robust", fromMatrix(rows), { draws: 400 });
      expect(shares[0]).toBeCloseTo(2 / (count + 1), 2);
    },
  );

  test("the scale and order of the scores leave no trace", async () => {
    const matter = simulateMatter({ firms: 40, scheme: "rounding", seed: 2 });
    const ratings = matter.ratings
      .map((rating) => ({
        ...rating,
        score: rating.score * 0.037 * (1 + matter.firms.indexOf(rating.rater)),
      }))
      .reverse();
    expect(await sharesBy("robust", { ...matter, ratings }, { draws: 40 })).toEqual(
      await sharesBy("robust", matter, { draws: 40 }),
    );
  });

  test.each(["rounding", "rounding-to-zero"] as const)("%s on long ballots", async (scheme) => {
    let covered = 0;
    for (let seed = 1; seed <= 2; seed++) {
      const matter = simulateMatter({ firms: 60, scheme, seed });
      const { firms } = await allocateBy("robust", matter, { draws: 400 });
      const truth = matter.trueShares;
      covered += firms.filter(
        ({ interval: [low, high] }, at) => low <= truth[at] && truth[at] <= high,
      ).length;
      const error = misallocated(
        firms.map(({ share }) => share),
        truth,
      );
      expect(error).toBeLessThan(0.6 * misallocated(informedFit(matter), truth));
    }
    expect(covered / 120).toBeGreaterThan(0.85);
  });
});
