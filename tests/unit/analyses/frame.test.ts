import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Command } from "commander";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { analysisCommand } from "@/cli/analysis-command";
import { defineAnalysis } from "@/lib/analyses/analysis";
import { summarize } from "@/lib/analyses/findings";
import { matchColumns, settled } from "@/lib/analyses/match-columns";
import { columnOption, columnsOption, optionFields, parseOptions } from "@/lib/analyses/options";
import { checkFileCounts } from "@/lib/analyses/request";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { numberColumn } from "@/lib/tables/columns";
import { previewTable } from "@/lib/tables/preview";
import { readRecords } from "@/lib/tables/read-records";
import { sourceFromText } from "@/lib/tables/source";

const about = (title) => ({ title, description: `${title}.` });
const analysis = defineAnalysis({
  name: "sums",
  title: "Sums",
  answers: "What does a column add to?",
  needs: "It needs a table.",
  version: 3,
  inputs: {
    cases: { ...about("Cases"), positional: true },
    notes: { ...about("Notes"), several: true, optional: true, documents: true },
  },
  options: z
    .object({
      amount: columnOption({ ...about("Amount"), columnOf: "cases", guesses: ["fee"] }),
      groups: columnsOption({
        ...about("Groups"),
        columnOf: "cases",
        guesses: ["court", "year"],
      }).optional(),
      timesOver: z.int().min(1).default(1).meta(about("Times over")),
      breaks: z.array(z.number()).optional().meta(about("Breaks")),
      rounded: z.boolean().default(true).meta(about("Rounded")),
    })
    .refine(({ amount, groups }) => !groups?.includes(amount), "The amount cannot be a group."),
});

async function compute({ cases, notes }, options) {
  const { records } = await readRecords(
    cases,
    { amount: numberColumn(options.amount) },
    cases.reading,
  );
  const rows = records.map(({ row, values }) => [`=${row}`, values.amount]);
  const sum = options.timesOver * rows.reduce((total, [, amount]) => total + amount, 0);
  const columns = [{ heading: "Row" }, { heading: "Amount", format: "decimal" }];
  return {
    ...{
      headline: `It adds to ${sum}.`,
      warnings: [],
      picture: {},
      diagnostics: [],
      assumptions: [],
    },
    tables: [{ name: "rows", title: "Rows", columns, rows }],
    result: { sum, options, notes: notes.length },
  };
}
vi.mock("@/lib/analyses/load-analysis", () => ({ loadCompute: async () => compute }));

describe("the command", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "meruit-frame-"));
  const file = (name, text) => (
    writeFileSync(path.join(folder, name), text),
    path.join(folder, name)
  );
  const [first, second] = [file("a.csv", "Fee\n1.5\n-4"), file("b-rows.csv", "id;fee\na;1.000")];
  afterAll(() => rmSync(folder, { recursive: true }));
  afterEach(() => vi.restoreAllMocks());

  async function run(...words) {
    const write = vi
      .spyOn(process.stdout, "write")
      .mockImplementation(() => true)
      .mockClear();
    const command = new Command().exitOverride();
    analysisCommand(analysis)(command);
    await command.parseAsync(words, { from: "user" });
    return write.mock.calls.map(([line]) => String(line).trimEnd());
  }

  it("runs each file by itself, with flags made from the schema", async () => {
    const flags =
      "--amount fee --times-over 2 --breaks 1,2.5 --no-rounded --decimal comma --json".split(" ");
    const results = (await run("--notes", first, "--notes", second, first, second, ...flags)).map(
      (line) => JSON.parse(line),
    );
    const options = { amount: "fee", timesOver: 2, breaks: [1, 2.5], rounded: false };
    expect(results).toMatchObject([
      { analysis: "sums", version: 3, sum: -5, options, notes: 2 },
      { sum: 2000, seed: results[0].seed },
    ]);
  });

  it("prints the answer and its tables, and writes them as CSV", async () => {
    const lines = await run(first, "--amount", "fee", "--csv", path.join(folder, "out"));
    expect(lines[0]).toBe("It adds to -2.5.");
    expect(lines).toContain("=3   -4.000");
    expect(readFileSync(path.join(folder, "out-rows.csv"), "utf8")).toBe(
      `Row,Amount\n"'=2",1.5\n"'=3",-4\n`,
    );
  });

  it("names the flag that is wrong, and never writes over its input", async () => {
    await expect(run(first, "--amount", "fee", "--times-over", "x")).rejects.toThrow(
      /^--times-over: /,
    );
    const overwriting = run(
      second,
      "--amount",
      "fee",
      "--decimal",
      "point",
      "--csv",
      path.join(folder, "b"),
    );
    await expect(overwriting).rejects.toThrow("already reads");
  });
});

describe("the form", () => {
  const fields = optionFields(analysis);
  const matched = (chosen) => matchColumns(fields, chosen, () => ["FEE", "Court", "Year", "Other"]);

  it("guesses columns until the user chooses, and drops those that the file lacks", () => {
    expect(matched({})).toEqual({
      amount: "FEE",
      groups: ["Court", "Year"],
      timesOver: 1,
      rounded: true,
    });
    expect(matched({ amount: "other", groups: ["Gone", "Year"] })).toMatchObject({
      amount: "Other",
      groups: ["Year"],
    });
    expect(matched(settled(fields, { amount: "Other" })).groups).toBeUndefined();
  });

  it.each([
    [{ amount: "" }, "Amount: This is needed."],
    [{ amount: "a", groups: ["b", "B"] }, "Groups: A column is named twice."],
    [{ amount: "a", groups: ["a"] }, "The amount cannot be a group."],
  ])("refuses %j", (given, message) => {
    expect(() => parseOptions(analysis, given, ({ title }) => title)).toThrow(message);
  });

  it.each([
    [[], "choose a file"],
    [["cases", "cases"], "only one file"],
    [["cases", "constructor"], "does not take"],
  ])("refuses the files %j", (inputs, message) => {
    expect(() =>
      checkFileCounts(
        analysis,
        inputs.map((input) => ({ input })),
      ),
    ).toThrow(message);
  });

  it.each([
    ["Report\nGroup,,More,,\nid,,won,x,y\n1,a,0,5,6", "id"],
    [",won,x\n0,1,2", ""],
    ["Title\nname,court\nAdams,Ninth", "name"],
  ])("finds the header of %j by its shape", async (text, firstHeading) => {
    const { headings, rows } = await previewTable(sourceFromText("t", text), {
      limits: DATA_FILE_LIMITS,
    });
    expect([headings[0], rows.length]).toEqual([firstHeading, 1]);
  });
});

it("keeps a page small however large the result", () => {
  const rows = Array(100_000).fill(["x".repeat(10_000)]);
  const findings = {
    picture: {},
    tables: [{ name: "t", title: "T", columns: [], rows }],
    result: { rows },
  };
  const summary = summarize(findings);
  expect(summary.tables[0].rowCount).toBe(100_000);
  expect(JSON.stringify(summary).length).toBeLessThan(20_000);
  expect(() => summarize({ ...findings, picture: rows.slice(0, 200) })).toThrow("too large");
});
