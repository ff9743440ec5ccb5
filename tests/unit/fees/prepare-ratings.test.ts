import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defaultSeed } from "@/lib/fees/default-seed";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { Random } from "@/lib/numerics/random";
import { _, fromMatrix, TABLE_2_2 } from "./rating-sets";

const codes = (set) => prepareRatings(set).notices.map(({ code }) => code);

describe("zeros", () => {
  const zeroOverFirst = (scores) => {
    const set = fromMatrix([[_, 1, 1], [1, _, 1], [1, 1, _], scores]);
    const ballot = prepareRatings(set).prepared.ballots[3];
    expect(ballot.wasZero).toEqual([false, false, true]);
    expect(codes(set)).toEqual(["zeros"]);
    return (ballot.scores[2] / ballot.scores[0]) * scores[0];
  };

  test("count as 0.1% of the ballot's total", () => {
    expect(zeroOverFirst([60, 40, 0])).toBeCloseTo(0.1, 12);
  });

  test("count as half the smallest score where that is less", () => {
    expect(zeroOverFirst([9999, 1, 0])).toBeCloseTo(0.5, 12);
  });
});

test("ballots with no ratio are left out, each with a notice", () => {
  const set = fromMatrix([
    [_, 5, _],
    [0, _, 0],
    [_, _, _],
    [3, 2, 1],
  ]);
  expect(prepareRatings(set).prepared.ballots.map(({ rater }) => rater)).toEqual(["N1"]);
  expect(codes(set)).toEqual(["one-firm-ballots", "all-zero-ballots", "no-ballot"]);
});

test("self-ratings count only when switched on", () => {
  const set = fromMatrix([
    [9, 1, 1],
    [1, _, 1],
    [1, 1, _],
  ]);
  expect(prepareRatings(set).prepared.ballots[0].rated).toEqual([1, 2]);
  expect(codes(set)).toEqual(["self-ratings-left-out"]);
  expect(prepareRatings({ ...set, selfRatings: true }).prepared.ballots[0].rated).toEqual([
    0, 1, 2,
  ]);
});

test("a firm cannot be its own only rater", () => {
  const set = fromMatrix([
    [9, 1, 1],
    [_, 1, 1],
    [_, 1, 1],
  ]);
  expect(() => prepareRatings({ ...set, selfRatings: true })).toThrow("Nobody else has rated A.");
});

test("unlinked groups are refused by name, with a rating that would mend it", () => {
  const set = fromMatrix([
    [_, 1, 1, _, _],
    [1, _, 1, _, _],
    [_, _, _, 1, 1],
    [_, _, _, _, _],
    [_, _, _, _, _],
  ]);
  expect(() => prepareRatings(set)).toThrow(/No ballot compares D and E .* a rating of D by A\./);
});

test.each([
  [{ ratings: [...TABLE_2_2.ratings, { rater: "a", rated: "b", score: 1 }] }, "more than once"],
  [{ ratings: [{ rater: "A", rated: "B", score: -1 }] }, "zero or more"],
  [{ ratings: [{ rater: "A", rated: "B", score: Number.NaN }] }, "zero or more"],
  [{ ratings: [...TABLE_2_2.ratings, { rater: "D", rated: "A", score: 1e-14 }] }, "trillionth"],
  [{ ratings: [{ rater: "A", rated: "Z", score: 1 }] }, "not a firm or a neutral"],
  [{ neutrals: ["N"], ratings: [{ rater: "A", rated: "N", score: 1 }] }, "no claim"],
  [{ neutrals: ["a"] }, "listed more than once"],
  [{ weights: [{ rater: "Z", weight: 2 }] }, "not a rater"],
  [{ weights: [{ rater: "A", weight: 0 }] }, "must be from"],
  [{ firms: ["A"], ratings: [] }, "two or more firms"],
])("faulty input %# is refused", (change, message) => {
  expect(() => prepareRatings({ ...TABLE_2_2, ...change })).toThrow(message);
});

test("order, case and each ballot's scale change neither a bit of the scores nor the seed", () => {
  const row = fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 5, maxLength: 5 });
  const matrix = fc.array(row, { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(matrix, fc.nat(), (rows, seed) => {
      const plain = fromMatrix(rows);
      // As a spreadsheet saves fractions of the row's total: to fifteen digits.
      const saved = fromMatrix(
        rows.map((scores) => {
          const total = scores.reduce((sum, score) => sum + score);
          return scores.map((score) => Number((score / total).toPrecision(15)));
        }),
      );
      const random = new Random(seed);
      saved.firms = random.shuffle(saved.firms.map((name) => name.toLowerCase()));
      random.shuffle(saved.ratings);
      const scoresOf = (set) => prepareRatings(set).prepared.ballots.map(({ scores }) => scores);
      expect(scoresOf(saved)).toEqual(scoresOf(plain));
      expect(defaultSeed(saved)).toBe(defaultSeed(plain));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("another score gives another seed", () => {
  const ratings = TABLE_2_2.ratings.with(0, { ...TABLE_2_2.ratings[0], score: 0.5001 });
  expect(defaultSeed({ ...TABLE_2_2, ratings })).not.toBe(defaultSeed(TABLE_2_2));
});
