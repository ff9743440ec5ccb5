import fc from "fast-check";
import { expect, test } from "vitest";
import { assessCoverage } from "@/lib/fees/coverage";
import { findSoleLinks } from "@/lib/fees/coverage/find-sole-links";
import { linkGroups } from "@/lib/fees/coverage/link-groups";
import { _, fromMatrix, TABLE_2_2 } from "./rating-sets";

test("lists each firm's raters, in the order in which the firms were given", () => {
  const coverage = assessCoverage({ ...TABLE_2_2, firms: ["D", "C", "B", "A"] }, false);
  expect(coverage.firms[1]).toEqual({ name: "C", raters: ["A", "B", "D"] });
  expect(coverage.thinFirms).toEqual(["A", "B", "C", "D"]);
  expect(coverage.ready).toBe(true);
});

test("names the one ballot that holds a dumbbell together", () => {
  const coverage = assessCoverage(
    fromMatrix([
      [_, 1, 1, 1, _],
      [1, _, 1, _, _],
      [1, 1, _, _, _],
      [_, _, _, _, _],
      [_, _, _, _, _],
      [_, _, _, 1, 1],
      [_, _, _, 1, 1],
    ]),
    false,
  );
  expect(coverage.soleLinks).toEqual([{ rater: "A", cutOff: ["D", "E"] }]);
  expect(coverage.sentences[0].text).toContain("ballot of A is the only link between D and E");
});

test("says so when nothing is weak", () => {
  const full = fromMatrix(Array.from({ length: 5 }, () => [1, 1, 1, 1, 1]));
  expect(assessCoverage(full, false).sentences.map(({ severity }) => severity)).toEqual(["good"]);
});

test("the sole links are the ballots whose removal splits a group", () => {
  const ballot = fc.uniqueArray(fc.nat(9), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(ballot, { maxLength: 10 }), (ballots) => {
      const before = linkGroups(10, ballots);
      const expected = ballots.flatMap((rated, index) => {
        const group = before.find((firms) => firms.includes(rated[0]));
        const parts = linkGroups(10, ballots.toSpliced(index, 1)).filter(([firm]) =>
          group.includes(firm),
        );
        return parts.length > 1 ? [[index, group.length - parts[0].length]] : [];
      });
      const found = findSoleLinks(10, ballots).map(({ ballot, cutOff }) => [ballot, cutOff.length]);
      expect(new Map(found)).toEqual(new Map(expected));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("the suggested ratings do mend the matter", () => {
  const cell = fc.oneof(
    { arbitrary: fc.constant(_), weight: 5 },
    { arbitrary: fc.nat(2), weight: 2 },
  );
  const row = fc.array(cell, { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 7, maxLength: 7 }),
      fc.boolean(),
      (rows, selfRatings) => {
        const set = fromMatrix(rows);
        const { unratedFirms, unlinkedGroups } = assessCoverage(set, selfRatings);
        const added = [...unratedFirms, ...unlinkedGroups].flatMap(({ mend }) =>
          (mend?.rated ?? []).map((rated) => ({ rater: mend.rater, rated, score: 1 })),
        );
        const mended = { ...set, ratings: [...set.ratings, ...added] };
        expect(assessCoverage(mended, selfRatings).ready).toBe(true);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
