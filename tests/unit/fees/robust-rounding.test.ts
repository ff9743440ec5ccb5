import { describe, expect, test } from "vitest";
import { fitLogRatios } from "@/lib/fees/least-squares/fit-log-ratios";
import { widenForRounding } from "@/lib/fees/methods/robust/widen-for-rounding";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { _, allocateBy, fromMatrix } from "./rating-sets";

/** The factors by which each end of each firm's interval moves. */
function stretches(set) {
  const { prepared } = prepareRatings(set);
  const shares = fitLogRatios(prepared);
  const points = shares.map((share): [number, number] => [share, share]);
  return widenForRounding(prepared, shares, points).map((ends, firm) =>
    ends.map((end) => end / shares[firm]),
  );
}

const withSmallest = (score) =>
  fromMatrix([
    [_, 55, 40, score],
    [65, _, 30, score],
    [55, 40, _, score],
    [45, 35, 20, _],
  ]);

describe("intervals allow for rounding", () => {
  test("scores on no grid change nothing", () => {
    const matter = simulateMatter({ firms: 20, scheme: "ring", seed: 1 });
    expect(new Set(stretches(matter).flat())).toEqual(new Set([1]));
  });

  test("ballots that agree on 60/30/10 keep their narrow intervals", async () => {
    const set = fromMatrix([
      [_, 30, 10],
      [60, _, 10],
      [60, 30, _],
    ]);
    const { firms } = await allocateBy("robust", set, { draws: 400 });
    [0.6, 0.3, 0.1].forEach((share, firm) => {
      for (const end of firms[firm].interval) expect(end).toBeCloseTo(share, 2);
    });
  });

  test("a firm always on the lowest step may be far smaller, and the others larger", () => {
    const [largest, , , smallest] = stretches(withSmallest(5));
    expect(smallest[0]).toBeLessThan(0.25);
    expect(smallest[1]).toBeCloseTo(1, 10);
    expect(largest[1]).toBeGreaterThan(1.02);
    expect(largest[1]).toBeLessThan(1.05);
  });

  test("a firm always given zero may be as large as half a step", () => {
    expect(stretches(withSmallest(0))[3][1]).toBeCloseTo(25, -1);
  });

  test("the scale and order of the scores leave no trace", () => {
    const matter = simulateMatter({ firms: 12, scheme: "rounding", seed: 2 });
    const ratings = matter.ratings
      .map((rating) => ({
        ...rating,
        score: rating.score * 0.037 * (1 + matter.firms.indexOf(rating.rater)),
      }))
      .reverse();
    expect(stretches({ ...matter, ratings })).toEqual(stretches(matter));
  });

  test.each(["rounding", "rounding-to-zero"] as const)(
    "%s: the truth is covered",
    async (scheme) => {
      let covered = 0;
      for (let seed = 1; seed <= 5; seed++) {
        const matter = simulateMatter({ firms: 20, scheme, seed });
        const { firms } = await allocateBy("robust", matter, { draws: 400 });
        covered += matter.trueShares.filter(
          (share, firm) => firms[firm].interval[0] <= share && share <= firms[firm].interval[1],
        ).length;
      }
      expect(covered).toBeGreaterThanOrEqual(90);
    },
  );
});
