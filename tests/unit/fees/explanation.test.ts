import { describe, expect, test } from "vitest";
import { allocate } from "@/lib/fees/allocate";
import { METHODS } from "@/lib/fees/allocation";
import { REASONS } from "@/lib/fees/explanation/reasons";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { refitEffects, relativeError } from "../../support/refit-effects";
import { _, fromMatrix, sharesBy } from "./rating-sets";

const inputFor = (method, set, extra = {}) => ({
  weights: [],
  selfRatings: false,
  ...set,
  method,
  ...extra,
});
const explain = (input) => allocate(input, quietComputation(1), { explain: true });
const accountOf = ({ ratings }, rater, rated) =>
  ratings.find((rating) => rating.rater === rater && rating.rated === rated);

const COMPLETE = [
  [_, 28, 20, 9, 6, 4],
  [38, _, 15, 12, 5, 3],
  [45, 22, _, 8, 7, 5],
  [33, 27, 19, _, 4, 4],
  [41, 20, 22, 11, _, 3],
  [36, 30, 14, 10, 8, _],
];

describe("effects agree with true refits", () => {
  test.each([
    ["pairwise", 20, "ring", 1e-3, 1e-3],
    ["individual", 20, "ring", 1e-3, 1e-3],
    ["impartial", 10, "paper-pair", 1e-6, 1e-6],
    ["impartial", 30, "ring", 0.25, 0.4],
    ["robust", 10, "paper-pair", 0.15, 0.15],
    ["robust", 36, "none", 0.15, 0.35],
    ["compositional", 10, "paper", 0.35, 0.4],
  ] as const)("%s, %i firms", async (method, firms, scheme, ratingError, ballotError) => {
    const matter = simulateMatter({ firms, scheme, seed: 1 });
    const input = inputFor(method, matter, { draws: firms > 10 ? 800 : 2000 });
    const strides = [
      Math.ceil(matter.ratings.length / (firms > 30 ? 5 : 10)),
      Math.ceil(firms / 2),
    ];
    const { ratings, ballots } = await refitEffects(input, await explain(input), strides);
    expect(ratings.length).toBeGreaterThan(3);
    expect(relativeError(ratings)).toBeLessThan(ratingError);
    expect(relativeError(ballots)).toBeLessThan(ballotError);
  });

  test("de-clippel, whose rule can do without a neutral's ballot", async () => {
    const withNeutral = fromMatrix([...COMPLETE, [25, 25, 20, 10, 10, 10]]);
    const { firms, ballots } = await explain(inputFor("de-clippel", withNeutral));
    const without = await sharesBy("de-clippel", fromMatrix(COMPLETE));
    const { effectShares } = ballots.find(({ rater }) => rater === "N1");
    const pairs = firms.map(({ share }, firm) => [effectShares[firm], share - without[firm]]);
    expect(relativeError(pairs)).toBeLessThan(0.2);
  });
});

test.each(METHODS)("%s accounts for every rating, in the input's order", async (method) => {
  const set = fromMatrix(COMPLETE.with(1, COMPLETE[1].with(1, 99)));
  set.ratings.reverse();
  set.firms.reverse();
  const result = await explain(inputFor(method, set, { fundCents: 1e9, draws: 400 }));
  expect(result).toEqual(JSON.parse(JSON.stringify(result)));
  expect(result.ratings).toMatchObject(set.ratings);
  expect(accountOf(result, "B", "B")).toMatchObject({
    weight: 0,
    effectCents: 0,
    reason: REASONS.selfRating,
  });
  // F's 8 is E's highest rating, and D's 4 its lowest.
  expect(accountOf(result, "F", "E").effectCents).toBeGreaterThan(0);
  expect(accountOf(result, "D", "E").effectCents).toBeLessThan(0);
  expect(accountOf(result, "F", "E").impliedShare).toBeGreaterThan(result.firms[1].share);
  for (const { rater, effectShares, reliability } of result.ballots) {
    expect(reliability).toBeGreaterThan(0.7);
    expect(effectShares.reduce((sum, effect) => sum + effect)).toBeCloseTo(0, 3);
    if (["impartial", "de-clippel"].includes(method))
      expect(effectShares[set.firms.indexOf(rater)]).toBe(0);
  }
});

test("where ballots agree, each rating implies the award and changes nothing", async () => {
  const result = await explain(
    inputFor(
      "robust",
      fromMatrix([
        [_, 30, 10],
        [60, _, 10],
        [60, 30, _],
      ]),
    ),
  );
  for (const { rated, impliedShare, weight, effectShare } of result.ratings) {
    expect(impliedShare).toBeCloseTo({ A: 0.6, B: 0.3, C: 0.1 }[rated], 3);
    expect(weight).toBeGreaterThan(0.9);
    expect(effectShare).toBeCloseTo(0, 3);
  }
  for (const { reliability } of result.ballots) expect(reliability).toBeCloseTo(1, 2);
});

test("ratings that carry no ratio, or that the division can't do without, say so", async () => {
  const set = fromMatrix([
    [_, 3, 2, 1],
    [5, _, 2, _],
    [5, 4, _, _],
    [7, _, _, _],
    [0, 0, _, _],
  ]);
  const result = await explain(inputFor("robust", set, { fundCents: 100, draws: 400 }));
  expect(accountOf(result, "D", "A")).toMatchObject({
    impliedShare: null,
    weight: 0,
    reason: REASONS.loneRating,
  });
  expect(accountOf(result, "N1", "B")).toMatchObject({ weight: 0, reason: REASONS.onlyZeros });
  expect(accountOf(result, "A", "D")).toMatchObject({
    effectCents: null,
    weight: expect.closeTo(1),
    reason: REASONS.unchecked,
  });
  expect(result.ballots.map(({ effectShares }) => effectShares === null)).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ["paper-pair", "pact"],
  ["mild-ring", "ring"],
] as const)("the false ratings of a %s get low weights, and the reason", async (scheme, reason) => {
  const matter = simulateMatter({ firms: 40, scheme, seed: 2 });
  const { ratings } = await explain(inputFor("robust", matter, { draws: 400 }));
  const meanWeight = (accounts) =>
    accounts.reduce((sum, { weight }) => sum + weight, 0) / accounts.length;
  const lies = ratings.filter((_, index) => matter.isFalse[index]);
  expect(meanWeight(lies)).toBeLessThan(0.3);
  expect(meanWeight(ratings.filter((_, index) => !matter.isFalse[index]))).toBeGreaterThan(0.9);
  expect(lies.filter((lie) => lie.reason === REASONS[reason]).length).toBeGreaterThan(
    lies.length / 2,
  );
});

test("a ballot that games a quadratic program is flagged", async () => {
  const matter = simulateMatter({ firms: 30, scheme: "own-ballot", seed: 1 });
  const { ballots } = await explain(inputFor("individual", matter));
  expect(ballots[matter.schemers[0]].movesOwnAward).toBe(true);
});
