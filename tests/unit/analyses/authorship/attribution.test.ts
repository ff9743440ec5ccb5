import Papa from "papaparse";
import { expect, test } from "vitest";
import { Attributor } from "@/lib/analyses/authorship/attributor";
import definition from "@/lib/analyses/authorship/definition";
import type { Answer } from "@/lib/analyses/authorship/describe-result";
import { attributePassages, tellingPhrases } from "@/lib/analyses/authorship/evidence";
import { simulateOpinion } from "@/lib/analyses/authorship/example";
import type { Model } from "@/lib/analyses/authorship/model";
import { StyleTokenizer } from "@/lib/analyses/authorship/style/style-tokens";
import { Random } from "@/lib/numerics/random";
import { mean } from "@/lib/numerics/vectors";
import { normalizeTypography } from "@/lib/text/typography";
import { analyseFiles } from "../court-files";

const JUDGES = ["Alder", "Birch", "Cedar", "Hazel"];
const random = new Random(7);
const write = (judge: number, sentences = 120) => simulateOpinion(judge, sentences, random);
const lines = (rows: object[]) => rows.map((row) => JSON.stringify(row)).join("\n");
// Alder sits only in the earlier term.
const rows = Array.from({ length: 60 }, (_, row) => ({
  author: JUDGES[row % 4],
  term: row % 4 === 0 || row < 30 ? 2000 : 2010,
  text: write(row % 4),
}));
const known = lines(rows);
const questioned = lines([
  ...JUDGES.map((id, judge) => ({ id, text: write(judge, 200) })),
  { id: "late", term: 2010, text: write(0) },
  { id: "blank", text: "" },
]);

async function run(files: Record<string, string>, options = {}) {
  const findings = await analyseFiles(definition, { known, questioned, ...files }, options);
  const attached = [];
  for await (const { value } of findings.attachments!()) attached.push(value);
  const result = findings.result as { attributions: Answer[]; paper: { authors: string[] } };
  return { ...result, model: attached[0] as Model };
}

const { attributions, paper, model } = await run({}, { method: "paper" });

test("both methods find the planted authors", () => {
  expect(attributions.slice(0, 4).map(({ candidates }) => candidates[0].author)).toEqual(JUDGES);
  expect(paper.authors.slice(0, 4)).toEqual(JUDGES);
});

test("a term or a list sets the bench, and an empty text gets a caution", async () => {
  expect(attributions[4].candidates.map(({ author }) => author).sort()).toEqual(JUDGES.slice(1));
  expect(attributions[5].cautions[0]).toMatch(/too short/);
  expect(attributions[5].candidates.reduce((sum, c) => sum + c.probability, 0)).toBeCloseTo(1);
  const named = await run({}, { bench: "ALDER, Hazel" });
  expect(named.attributions[4].candidates.map(({ author }) => author)).toEqual(["Alder", "Hazel"]);
  await expect(run({}, { bench: "Oak" })).rejects.toThrow(/No opinion is signed by "Oak"/);
});

test("a kept model gives the same answers, and a damaged one is refused", async () => {
  expect((await run({ known: JSON.stringify(model) })).attributions).toEqual(attributions);
  await expect(run({ known: JSON.stringify({ ...model, means: [] }) })).rejects.toThrow(/damaged/);
});

test("a model of version 1 still answers", async () => {
  const old = {
    ...model,
    version: 1,
    rateClasses: undefined,
    judges: model.judges.slice(0, 2),
    features: { functionWords: [], phrases: ["Thus", "Hence"], patterns: [] },
    scales: [1, 1],
    means: [0.5, 0.5],
    outputs: [
      [0.1, 0],
      [0, 0.1],
      [0, 0],
    ].map((weights) => ({ intercept: 0, weights })),
    calibration: { bench: [1, 0, 0, 0, 0, 0], open: [1, 0, 0, 0, 0, 0] },
  };
  const answered = await run({ known: JSON.stringify(old), questioned: lines([{ text: "Thus" }]) });
  // The scores are ±0.05, and ten times their gap is the log of the odds.
  expect(answered.attributions[0].candidates[0].probability).toBeCloseTo(1 / (1 + Math.exp(-1)));
});

test.each([8, 40])("excerpts of %i sentences are right as often as it says", (sentences) => {
  const attributor = new Attributor(model);
  const gaps = Array.from({ length: 600 }, (_, at) => {
    const [best] = attributor.attribute(write(at % 4, sentences), { term: 2000 }).candidates;
    return best.probability - Number(best.author === JUDGES[at % 4]);
  });
  expect(Math.abs(mean(gaps))).toBeLessThan(0.08);
});

test("a text in another language fits no candidate", () => {
  const text = "Attendu que la cour rejette le pourvoi ".repeat(100);
  expect(new Attributor(model).attribute(text, {}).cautions[0]).toMatch(/fits no candidate/);
});

test("authors dealt at random are not recognised, though each opinion names its own", async () => {
  const dealt = rows.map(({ text }) => {
    const author = JUDGES[random.below(4)];
    return { author, text: `${text} (${author.toUpperCase()}, J., dissenting). `.repeat(2) };
  });
  const { validation } = (await run({ known: lines([...dealt, ...dealt]) })).model;
  expect(validation.accuracy).toBeLessThan(0.55);
});

test("the passages and phrases of a joint opinion point to its writers", () => {
  const attributor = new Attributor(model);
  const text = write(1, 170) + write(3, 170);
  const passages = attributePassages(attributor, text, { bench: [1, 2, 3] });
  expect([passages[0].author, passages.at(-1)!.author]).toEqual(["Birch", "Hazel"]);
  const phrases = tellingPhrases(attributor, text, "Birch", ["Alder", "Cedar"]);
  expect(phrases.map((phrase) => phrase.text).join()).toMatch(/Thus|agency|insists|provision/);
});

test("typography, names, figures and quotations leave no trace", () => {
  const tokenizer = new StyleTokenizer(["O'Connor", "Alder"]);
  const encode = (text: string) => tokenizer.encode(normalizeTypography(text));
  expect(encode("JUSTICE O’CONNOR said “no more,” *12 at 3 U. S. 4--twice.[Footnote 2] ")).toEqual(
    encode('Justice Alder said "yes," at 56 U.S. 78—twice.9 '),
  );
});

test("two opinions each are enough, unless all are from one case", async () => {
  const few = rows.slice(0, 8);
  const { attributions: answers } = await run({ known: lines(few) });
  expect(answers.flatMap(({ candidates }) => candidates).every((c) => c.probability > 0)).toBe(
    true,
  );
  const oneCase = lines(few.map((row) => ({ ...row, caseId: "only" })));
  await expect(run({ known: oneCase })).rejects.toThrow(/one case/);
});

test.each([";", "\t"])(
  "paragraphs in a table with %j between cells are read alike",
  async (delimiter) => {
    const answered = await run({ known: Papa.unparse(rows, { delimiter }) });
    expect(answered.attributions).toEqual(attributions);
  },
);

test("JSON below a stray line is not taken for an opinion", async () => {
  await expect(run({ questioned: `# Exported\n${questioned}` })).rejects.toThrow();
});

test("a judge is not ruled out by a term that a few opinions happen to miss", async () => {
  const few = rows.slice(0, 12).map((row, at) => ({ ...row, term: 2000 + (at % 4 ? at : at / 4) }));
  const asked = lines([{ term: 2008, text: write(0, 200) }]);
  const {
    attributions: [answer],
  } = await run({ known: lines(few), questioned: asked });
  expect(answer.candidates.map(({ author }) => author)).toContain("Alder");
});

test("a copy that is spaced otherwise is left out", async () => {
  const copies = rows.map((row) => ({ ...row, text: row.text.replace(" ", "  ") }));
  expect((await run({ known: lines([...rows, ...copies]) })).model.judges).toEqual(model.judges);
});

test("a corpus with no authors is refused", async () => {
  await expect(run({ known: questioned })).rejects.toThrow(/"author" column/);
});
