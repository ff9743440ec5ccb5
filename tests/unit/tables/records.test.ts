import { expect, it } from "vitest";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import {
  countColumn,
  dateColumn,
  numberColumn,
  optional,
  orBlank,
  textColumn,
  yesNoColumn,
} from "@/lib/tables/columns";
import { readRecords } from "@/lib/tables/read-records";
import { sourceFromText } from "@/lib/tables/source";
import { refusalOf, workbook } from "./support";

async function read(source, fields, answers = {}) {
  const from = typeof source === "string" ? sourceFromText("t.csv", source) : source;
  const { records } = await readRecords(from, fields, { limits: DATA_FILE_LIMITS, ...answers });
  return records.map(({ values }) => values);
}

async function column(kind, cells, answers?) {
  const text = ["id\tx", ...cells.map((cell) => `a\t${cell}`)].join("\n");
  return (await read(text, { x: kind("x") }, answers)).map(({ x }) => x);
}

it("finds columns below a title, in any case and order, and leaves out the totals", async () => {
  const text =
    "Hours billed,,,\n\nB,HOURS ,Law_Firm,A\nno,1.5,Total,Y\n,-,,\n1,n/a,Baker,0\nTotal,1.5,,";
  const fields = {
    firm: textColumn("firm", "law firm"),
    hours: orBlank(numberColumn("hours")),
    rate: optional(numberColumn("rate")),
    lists: [yesNoColumn("a"), yesNoColumn("b")],
  };
  expect(await read(text, fields)).toEqual([
    { firm: "Total", hours: 1.5, rate: undefined, lists: [true, false] },
    { firm: "Baker", hours: undefined, rate: undefined, lists: [false, true] },
  ]);
});

it.each([
  [
    ["1,234.5", "1,234", "$2,000", "(3.5)", "−2", "1e3", ".5", "１２"],
    [1234.5, 1234, 2000, -3.5, -2, 1000, 0.5, 12],
  ],
  [
    ["1.234,5", "1.234", "1\u00a0234,5", "0,125", "12,5 %"],
    [1234.5, 1234, 1234.5, 0.125, 0.125],
  ],
  [["12.345%"], [0.12345]],
])("reads the numbers %j", async (cells, values) => {
  expect(await column(numberColumn, cells)).toEqual(values);
});

it.each([
  [["2024-01-31T10:00:00Z", "2024/1/31", "31 Jan 2024", "January 31, 2024", "31.01.2024"]],
  [["1/31/2024 3:04 PM"]],
])("reads the dates %j", async (cells) => {
  expect(new Set(await column(dateColumn, cells))).toEqual(new Set(["2024-01-31"]));
});

it.each([
  [numberColumn, "1.234", ["--decimal point", "--decimal comma"], [1.234, 1234]],
  [
    dateColumn,
    "01/02/2024",
    ["--dates month-first", "--dates day-first"],
    ["2024-01-02", "2024-02-01"],
  ],
])("asks about an ambiguous cell, and takes each answer", async (kind, cell, flags, values) => {
  const { choices, place } = await refusalOf(column(kind, [cell]));
  expect(place).toMatchObject({ row: 2, column: 2 });
  expect(choices.map(({ flag }) => flag)).toEqual(flags);
  for (const [index, { options }] of choices.entries()) {
    expect(await column(kind, [cell], options)).toEqual([values[index]]);
  }
});

it("lets one date settle the order of the others", async () => {
  expect(await column(dateColumn, ["01/02/2024", "13/02/2024"])).toEqual([
    "2024-02-01",
    "2024-02-13",
  ]);
});

it.each([
  [numberColumn, "about 5"],
  [numberColumn, "1e999"],
  [numberColumn, "0x10"],
  [numberColumn, "1,23,4"],
  [countColumn, "2.5"],
  [yesNoColumn, "2"],
  [dateColumn, "2023-02-29"],
  [dateColumn, "1/2/24"],
  [textColumn, ""],
])("refuses a bad cell with its place", async (kind, cell) => {
  const refusal = await refusalOf(column(kind, [cell]));
  expect(refusal.message).toMatch(/^t.csv, row 2, column 2: This cell under "x"/);
});

it.each([
  ["missing-column", "a,b\n1,2"],
  ["repeated-column", "x,x\n1,2"],
  ["row-too-wide", "a,x\nSmith, Jones,2"],
  ["empty-file", "a,x\n"],
])("refuses with %s", async (code, text) => {
  expect((await refusalOf(read(text, { x: numberColumn("x") }))).code).toBe(code);
});

it("takes the one sheet that has the columns, and asks if there are two", async () => {
  const fields = { x: numberColumn("x") };
  const sheets = { Notes: [["Read me"]], Data: [["x"], [1]] };
  expect(await read(await workbook(sheets), fields)).toEqual([{ x: 1 }]);
  const two = await workbook({ ...sheets, "Old data": [["x"], [2]] });
  const { choices } = await refusalOf(read(two, fields));
  expect(choices[1].flag).toBe("--sheet 'Old data'");
  expect(await read(two, fields, choices[1].options)).toEqual([{ x: 2 }]);
});

it("finds a key that JSON Lines brings in late", async () => {
  const text = `${'{"id":"a"}\n'.repeat(20_000)}{"id":"b","term":1999}`;
  const values = await read(text, { id: textColumn("id"), term: optional(numberColumn("term")) });
  expect(values.at(-1)).toEqual({ id: "b", term: 1999 });
});
