import { expect, test } from "vitest";
import definition from "@/lib/analyses/topic-shifts/definition";
import { compareWithCategories } from "@/lib/analyses/topic-shifts/describing/categories";
import example from "@/lib/analyses/topic-shifts/example";
import { periodOf } from "@/lib/analyses/topic-shifts/periods";
import { defaultAnalysisSeed } from "@/lib/analyses/request";
import { Random } from "@/lib/numerics/random";
import { writeCsv } from "@/lib/tables/write-csv";
import { analyseFiles } from "../court-files";

const { files, options } = example();
const [corpus, predict] = files.map(({ text }) => text);
const rows = corpus.split("\n").map((line) => JSON.parse(line));
const csv = (own) => writeCsv([Object.keys(own[0]), ...own.map(Object.values)]);
const run = async (contents, given = {}) =>
  (await analyseFiles(definition, contents, { ...options, ...given })).result;
const clean = await run({ corpus, predict }, { compare: true });

test("the example's opinions are placed, and every predictor beats the commonest guess", () => {
  const { predictions, periods, accuracy } = clean;
  const right = predictions.filter(
    ({ id, region, period }) =>
      id.includes(region) && periodOf(periods, Number(id.slice(-4))) === period,
  );
  expect(right.length).toBeGreaterThanOrEqual(7);
  const commonest = accuracy.at(-1);
  expect(accuracy.map(({ predictor }) => predictor)).toEqual([
    "default",
    "paper",
    "sage",
    "svm",
    "commonest",
  ]);
  for (const { region, period } of accuracy.slice(0, -1)) {
    expect(region).toBeGreaterThan(commonest.region + 0.3);
    expect(period).toBeGreaterThan(commonest.period + 0.3);
  }
});

test("dates, other letter cases and rows without a region change nothing", async () => {
  const typed = rows.map(({ id, region, year, text }, at) => ({
    ID: id,
    Region: at < 8 ? region : ` ${region.toUpperCase()}`,
    Year: [`03/04/${year}`, `${year}-03-04`, `4 March ${year}`][at % 3],
    Text: text,
  }));
  const result = await run({ corpus: csv([...typed, { ...typed[0], Region: "" }]), predict });
  expect(result.topics).toEqual(clean.topics);
  expect(result.predictions).toEqual(clean.predictions);
  expect(result.diagnostics.leftOut).toBe(1);
});

test("one region, one year and an empty text to place still give an answer", async () => {
  const alike = rows.slice(0, 20).map((row) => ({ ...row, region: "Coast", year: 1990 }));
  const { predictions, topics } = await run(
    { corpus: csv(alike), predict: "id,text\nblank," },
    { breaks: undefined },
  );
  expect(predictions).toMatchObject([{ id: "blank", region: "Coast", period: 0 }]);
  expect(topics.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 2);
});

test.each([
  ["a year of two digits", rows.map((row) => ({ ...row, year: 98 })), /"98".*a year such as/],
  ["too few opinions", rows.slice(0, 5), /At least 10 opinions/],
  [
    "a region for each row",
    rows.map((row) => ({ ...row, region: row.id })),
    /more than 100 different/,
  ],
  ["texts without words", rows.map((row) => ({ ...row, text: row.id })), /share only 0 words/],
])("%s is refused", async (_, own, cause) => {
  await expect(run({ corpus: csv(own) })).rejects.toThrow(cause);
});

test("topics are matched to categories, or to the one that they are named after", () => {
  const study = {
    corpus: { opinions: ["Sales", "Sales", "Hires", "Hires"].map((category) => ({ category })) },
    shares: [
      [1, 0],
      [1, 0],
      [0, 1],
      [0, 1],
    ],
  };
  expect(compareWithCategories(study, [undefined, undefined])).toMatchObject({
    agreement: 1,
    normalizedMutualInformation: 1,
    chiSquare: 0,
  });
  // All four expected in Sales against two and two: (4 - 2)² / 2 + (0 - 2)² / 2.
  expect(compareWithCategories(study, [undefined, "sales"])).toMatchObject({
    agreement: 0.5,
    chiSquare: 4,
  });
});

test("with labels dealt at random, no predictor seems to work and hardly a word stands out", async () => {
  const random = new Random(1);
  // Each opinion harps on a few words of its own, as real ones do.
  const bursty = rows.map(({ id, text }) => {
    const own = Array.from({ length: 12 }, () =>
      ` word${random.below(300)}`.repeat(1 + random.below(12)),
    );
    return {
      id,
      region: "ABCD"[random.below(4)],
      year: 1900 + random.below(120),
      text: text + own.join(""),
    };
  });
  const { accuracy, regionWords, periodWords } = await run({ corpus: csv(bursty) }, { topics: 12 });
  expect(accuracy[0].region).toBeLessThan(0.37);
  expect(accuracy[0].period).toBeLessThan(0.37);
  expect([...regionWords, ...periodWords].flat().length).toBeLessThanOrEqual(8);
});

test("the page's texts line up with its opinions when rows are left out", async () => {
  const gaps = [
    { ...rows[0], text: "* * *" },
    { ...rows[0], year: "" },
  ];
  const findings = await analyseFiles(
    definition,
    { corpus: csv([...gaps, ...rows.slice(0, 20)]) },
    options,
  );
  const attached = new Map();
  for await (const { name, value } of findings.attachments()) attached.set(name, value);
  expect(attached.get("texts-0.json")).toEqual(rows.slice(0, 20).map(({ text }) => text));
  expect(findings.warnings[0]).toMatch(/^2 of 22 rows/);
});

test("options that only report leave the seed, and so the topics, alone", () => {
  const seed = (more) => defaultAnalysisSeed(definition, { topics: 25, ...more });
  expect(seed({ compare: true, predictor: "svm", category: "terms" })).toBe(seed({}));
});
