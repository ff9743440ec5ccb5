import { describe, expect, test } from "vitest";
import { checkBias } from "@/lib/fees/bias/check-bias";
import { criticalValue } from "@/lib/fees/bias/estimate";
import { readAttributes } from "@/lib/fees/bias/read-attributes";
import { describeGroupBias, describeSizeLean } from "@/lib/fees/bias/wording";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { sourceFromText } from "@/lib/tables/source";
import { changeBallots, withLeaningRaters, withPartialRaters } from "../../support/rough-matters";

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);
const covers = ({ factor }, truth) => factor.interval[0] <= truth && truth <= factor.interval[1];

describe("between groups", () => {
  test.each([1, 1.2])("intervals cover a favour of %d", (favour) => {
    const results = SEEDS.map((seed) => checkBias(withPartialRaters(24, seed, favour)).groups[0]);
    expect(
      results.filter((result) => covers(result, favour * favour)).length,
    ).toBeGreaterThanOrEqual(186);
  });

  test("exact ballots give the exact factor, whatever bias all raters share", () => {
    const input = withPartialRaters(24, 1, 1);
    const isNorth = (firm) => input.attributes[0].groups[0].firms.includes(firm);
    const shade = ({ rater, rated }) => (isNorth(rated) ? 1 : isNorth(rater) ? 0.4 : 0.8);
    const ratings = changeBallots(
      simulateMatter({ firms: 24, seed: 1, scheme: "none", noise: 0 }),
      (ballot) => ballot.map((rating) => ({ ...rating, score: rating.score * shade(rating) })),
    );
    const [bias] = checkBias({ ...input, ratings }).groups;
    expect(bias.factor.estimate).toBeCloseTo(2, 5);
    expect(describeGroupBias(bias)).toMatch(/^Raters favour their own group\..* at 2\.00 times/);
  });

  test("a group of two raters is too thin to tell", () => {
    const input = withPartialRaters(24, 1, 2);
    input.attributes[0].groups[1].firms.length = 2;
    const [bias] = checkBias(input).groups;
    expect(bias).toMatchObject({ factor: null, verdict: "too-thin" });
    expect(describeGroupBias(bias)).toContain("too thin to tell");
  });
});

describe("by size", () => {
  test("noise in the lodestar is not taken for a lean", () => {
    const results = SEEDS.map((seed) => checkBias(withLeaningRaters(30, seed, 1)).sizes[0]);
    expect(results.filter((result) => covers(result, 1)).length).toBeGreaterThanOrEqual(190);
  });

  test("a lean toward small firms is found against the lodestar", () => {
    const [lean] = checkBias(withLeaningRaters(40, 1, 0.5)).sizes;
    expect(covers(lean, 0.5)).toBe(true);
    expect(describeSizeLean(lean)).toMatch(
      /^The ratings lean toward small firms\. Where the lodestar/,
    );
  });

  test("a neutral's ballot is the yardstick, and takes no part in the peers' shares", () => {
    const { ratings: matter } = withLeaningRaters(30, 1, 1.5);
    const ballot = matter.firms.map((rated, firm) => ({
      rater: "Master",
      rated,
      score: matter.trueShares[firm],
    }));
    const sizesWith = (given) =>
      checkBias({
        ratings: {
          ...matter,
          neutrals: ["Master"],
          ratings: [...matter.ratings, ...given],
          weights: [{ rater: "Master", weight: 100 }],
        },
        attributes: [],
        lodestar: [],
        neutrals: ["Master"],
      }).sizes;
    expect(sizesWith(ballot)).toMatchObject([{ neutral: "Master", verdict: "above" }]);
    expect(covers(sizesWith(ballot)[0], 2)).toBe(true);
    expect(sizesWith(ballot.slice(0, 4))).toMatchObject([{ verdict: "too-thin" }]);
  });
});

// From a table of Student's t.
test.each([
  [3, 3.182],
  [10, 2.228],
  [60, 2],
])("the critical value for %d degrees of freedom", (freedom, expected) => {
  expect(criticalValue(freedom) / expected).toBeCloseTo(1, 1.7);
});

describe("reading attributes", () => {
  const read = (text) => readAttributes(sourceFromText("firms.csv", text), ["A", "B", "C"]);

  test("spellings of one group are joined, and a blank leaves a firm out", async () => {
    expect(
      await read("Region;Law firm;Lead;Same\nsouth. ;b;Y;1\nSouth;A;no;1\nNorth;C;;1\n"),
    ).toEqual([
      {
        name: "Region",
        groups: [
          { name: "North", firms: ["C"] },
          { name: "South", firms: ["A", "B"] },
        ],
      },
      {
        name: "Lead",
        groups: [
          { name: "No", firms: ["A"] },
          { name: "Yes", firms: ["B"] },
        ],
      },
      { name: "Same", groups: [] },
    ]);
  });

  test.each([
    ["Firm,Region\nA,x\nZed,y", 'row 3, column 1: "Zed" is not a firm in this matter'],
    ["Firm,Region\nA,x\na,y", 'row 3, column 1: "A" is listed twice'],
    ["Firm,Region\nA,x\nB,x", "No column sorts the firms"],
    ["Who,Region\nA,x", 'There is no column "firm"'],
  ])("refuses %j", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});
