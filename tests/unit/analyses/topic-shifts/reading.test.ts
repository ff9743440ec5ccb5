import fc from "fast-check";
import { expect, test } from "vitest";
import { findPassage } from "@/lib/analyses/topic-shifts/exploring/passages";
import { makePeriods, periodOf } from "@/lib/analyses/topic-shifts/periods";
import { makeFolds } from "@/lib/analyses/topic-shifts/prediction/folds";
import { chooseWords } from "@/lib/analyses/topic-shifts/reading/choose-words";
import { countTexts } from "@/lib/analyses/topic-shifts/reading/count-texts";
import { judgeSurname } from "@/lib/analyses/topic-shifts/reading/labels";
import { nameTopics } from "@/lib/analyses/topic-shifts/topic-names";
import { serialMap } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";

const TEXT = `Judge Alder held in 1998 that the heir-at-law was ill, and that the State of New York
may enforce the contract. See Birch v. Cedar, 12 Ill. 2052, 34 N. W. 2d 1990 (1975). The contract's
terms, and the con-tract with Hazel County, were con-
firmed.`;

async function read(leftOut = {}) {
  const table = await countTexts([TEXT, TEXT, `${TEXT} rnisread`], serialMap);
  const { words, kinds } = chooseWords(table, {
    size: 100,
    leftOut,
    places: new Set(),
    names: new Set(),
  });
  const ofKind = (wanted) => words.filter((_, word) => kinds[word] === wanted).sort();
  return { words, ofKind, counts: table.count(words) };
}

test("places, names and citations are told from everyday words", async () => {
  const { ofKind } = await read();
  expect(ofKind("place")).toEqual(["hazel", "new york"]);
  expect(ofKind("name")).toEqual(["alder", "birch", "cedar"]);
  expect(ofKind("citation")).toEqual(["1975", "1998", "ill.", "n.w.2d"]);
  expect(ofKind("plain")).toEqual(expect.arrayContaining(["ill", "heir-at-law", "confirmed"]));
  expect((await read({ place: true, citation: true })).words).not.toContain("new york");
});

test("a scanner's broken words are mended, and its rare misreadings dropped", async () => {
  const { words, counts } = await read();
  expect(words).not.toContain("rnisread");
  expect(words).not.toContain("con-tract");
  expect(counts.values[counts.columns.indexOf(words.indexOf("contract"))]).toBe(3);
});

test("a passage marks the word as it is written", () => {
  expect(findPassage(TEXT, "n.w.2d").find(({ isMarked }) => isMarked).text).toBe("N. W. 2d");
  expect(findPassage(TEXT, "tract")).toEqual([]);
});

test.each([
  ["RICHARD MILLS, District Judge.", "mills"],
  ["Mr. Justice Douglas", "douglas"],
  ["GEORGE C. PAINE, II, Bankruptcy Judge.", "paine"],
  ["PER CURIAM.", undefined],
])("%s is by %s", (byline, surname) => expect(judgeSurname(byline)).toBe(surname));

test("periods are quartiles that cover every year, and none is empty", () => {
  const century = Array.from({ length: 100 }, (_, at) => 1900 + at);
  expect(makePeriods(century).map(({ from }) => from)).toEqual([1900, 1925, 1950, 1975]);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1990, max: 2000 }), { minLength: 1 }), (years) => {
      const periods = makePeriods(years);
      const found = years.map((year) => periodOf(periods, year));
      expect(new Set(found).size).toBe(periods.length);
      expect(
        years.every((year, at) => periods[found[at]].from <= year && year <= periods[found[at]].to),
      ).toBe(true);
    }),
    { seed: 1 },
  );
});

test("a break that leaves a period empty is named", () => {
  expect(makePeriods([1900, 1950], [1950])).toEqual([
    { from: 1900, to: 1949 },
    { from: 1950, to: 1950 },
  ]);
  expect(() => makePeriods([1900, 1950], [1960])).toThrow(/break at 1960/);
  expect(() => makePeriods([1900, 1950], [1850])).toThrow(/break at 1850/);
});

test("no case and no judge is in two folds", () => {
  const random = new Random(1);
  const opinions = Array.from({ length: 200 }, (_, at) => ({
    caseKey: `${Math.floor(at / 1.1)}`,
    judge: `${random.below(80)}`,
  }));
  const { folds, keptApart } = makeFolds(opinions, random);
  expect(keptApart).toBe("cases and judges");
  for (const key of ["caseKey", "judge"]) {
    const placed = new Set(opinions.map((opinion, at) => `${opinion[key]} ${folds[at]}`));
    expect(placed.size).toBe(new Set(opinions.map((opinion) => opinion[key])).size);
  }
  expect(
    makeFolds(
      opinions.map((opinion) => ({ ...opinion, judge: "one" })),
      random,
    ).keptApart,
  ).toBe("cases");
});

test("a name follows its words to another run's topic", () => {
  const names = [
    { words: "a, b, c, d, e, f, g", name: "Old" },
    { words: "A, b, c, d, e, f, x", name: "New" },
    { words: "a, p, q, w, x, y, z", name: "Lost" },
  ];
  expect(nameTopics(["p, q, r, s, t, u, v", "g, f, e, d, c, b, a"], names)).toEqual([
    undefined,
    "New",
  ]);
});
