import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { readLodestar } from "@/lib/fees/lodestar/read-lodestar";
import { readFirmList } from "@/lib/fees/reading/read-firm-list";
import { readRatings } from "@/lib/fees/reading/read-ratings";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { dateColumn, numberColumn, optional, orBlank, textColumn } from "@/lib/tables/columns";
import { readRecords } from "@/lib/tables/read-records";
import { sourceFromBytes, sourceFromText } from "@/lib/tables/source";
import { inChunks, refusalOf, workbook } from "./support";

const from = (source) => (typeof source === "string" ? sourceFromText("t.csv", source) : source);

describe("records", () => {
  const read = async (
    source,
    fields = { name: textColumn("name"), n: orBlank(numberColumn("n")) },
  ) =>
    (await readRecords(from(source), fields, { limits: DATA_FILE_LIMITS })).records.map(
      ({ values }) => Object.values(values).join("="),
    );
  const CLEAN = "name,n\nAl,1\nBo,2";

  it.each([
    "Total,3\nAverage,1.5\n\nNotes:\n1. Rounded.\nPrepared by,J. Doe",
    "Source: the docket",
    "\nFigures are from the firms' declarations.",
    "* Late",
  ])("leaves out the foot %j", async (foot) => {
    expect(await read(`${CLEAN}\n${foot}`)).toEqual(["Al=1", "Bo=2"]);
  });

  it.each([
    ["Cy Doe", ["Cy Doe="]],
    ["Average,3", ["Average=3"]],
    [
      "NOTE: the syllabus is no part of the opinion,3",
      ["NOTE: the syllabus is no part of the opinion=3"],
    ],
    ["Source: the docket\nCy,3", ["Source: the docket=", "Cy=3"]],
  ])("keeps %j, which may be data", async (rows, kept) => {
    expect(await read(`${CLEAN}\n${rows}`)).toEqual(["Al=1", "Bo=2", ...kept]);
  });

  it("finds a foot that is cut between two pieces of a long file", async () => {
    const text = `name,n\n${"Al,1\n".repeat(13_000)}Total,9\n\nNotes:\nNone at all`;
    expect(await read(inChunks(Buffer.from(text), 7))).toHaveLength(13_000);
  });

  it("passes over a repeated header, and reads units and weekdays", async () => {
    expect(await read("name,n\nAl,40 pts\nname,n\nBo,USD 950/hr")).toEqual(["Al=40", "Bo=950"]);
    expect(await read('on\n"Mon, Nov 18, 1946"', { on: dateColumn("on") })).toEqual(["1946-11-18"]);
  });

  it("gives a merged label to each of its rows, but a merged number to the first alone", async () => {
    const merged = (value) => ({ value, rowSpan: 2 });
    const Data = [
      ["name", "n"],
      [merged("Al"), 1],
      [null, 2],
      ["Bo", merged(3)],
      ["Cy", null],
    ];
    expect(await read(await workbook({ Data }))).toEqual(["Al=1", "Al=2", "Bo=3", "Cy="]);
  });

  it("does not repeat a merged label for a row that only continues a comment", async () => {
    const Data = [
      ["name", "n", "comment"],
      [{ value: "Al", rowSpan: 2 }, 1, "Good"],
      [null, null, "work"],
    ];
    const fields = { name: optional(textColumn("name")) };
    expect(await read(await workbook({ Data }), fields)).toEqual(["Al", ""]);
  });

  it("keeps closing rows of one cell where that is a whole record", async () => {
    const fields = { name: textColumn("name"), n: optional(numberColumn("n")) };
    const text = `${CLEAN}\n\nCy Doe,\n*Di Roe,\nSource: the docket`;
    expect(await read(text, fields)).toEqual(["Al=1", "Bo=2", "Cy Doe=", "*Di Roe="]);
  });

  it("names the cause for an old or locked workbook, and for endless empty rows", async () => {
    const old = sourceFromBytes("t.xls", Buffer.from("d0cf11e0a1b11ae1", "hex"));
    expect((await refusalOf(read(old))).message).toContain("password");
    const blanks = sourceFromBytes("t.gz", gzipSync(`${CLEAN}${"\n".repeat(2e6)}`));
    expect((await refusalOf(read(blanks))).message).toContain("empty rows");
  });
});

describe("ratings", () => {
  const read = async (text) => {
    const { firms, ratings } = (await readRatings(from(text))).ratingSet;
    return [firms.toSorted(), ratings.map((rating) => Object.values(rating).join()).sort()];
  };
  const MATRIX = "Rater,Al,Bo,Cy\nAl,,6,4\nBo,7,,2\nCy,5,3,";
  const LONG = "rater,rated,score\nAl,Bo,6\nAl,Cy,4\nBo,Al,7\nBo,Cy,2\nCy,Al,5\nCy,Bo,3";
  const withColumns = (...cells) =>
    MATRIX.split("\n")
      .map((line, row) => `${line},${cells[row]}`)
      .join("\n");

  it.each(
    Object.entries({
      "a row of totals with no label": `${MATRIX}\n,12,9,6`,
      "a column of totals with no heading": withColumns("", 10, 9, 8),
      "columns of statistics": withColumns("Max,Firms rated", "6,2", "7,2", "5,2"),
      "rows of statistics": `${MATRIX}\nNumber of raters,2,2,2\nRank,1,2,3`,
      "notes below a matrix": `${MATRIX}\n\nPrepared by,J. Doe`,
      "notes below a list": `${LONG}\n\nPrepared by,J. Doe,2026-03-04`,
      "a total with no label below a list": `${LONG}\n,,27`,
      subtotals: LONG.replace("Bo,Al", "Al Total,,10\nBo,Al"),
      "each rater named once":
        "rater,rated,score\nAl,Bo,6\n,Cy,4\nBo,,\n,Al,7\n,Cy,2\nCy,Al,5\n,Bo,3",
    }),
  )("reads %s", async (_, text) => {
    expect(await read(text)).toEqual(await read(MATRIX));
  });

  it.each([`${MATRIX}\n,1,2,3`, `${LONG}\n,,5`, LONG.replace("Bo,Cy", ",Cy")])(
    "still refuses scores that have lost their name",
    async (text) => expect((await refusalOf(read(text))).code).toBe("missing-name"),
  );
});

describe("hours", () => {
  const read = (source) => readLodestar(from(source), ["Al", "Bo"]);
  const EXPECTED = [
    { name: "Al", hours: 30.5, lodestarCents: 3050_00 },
    { name: "Bo", hours: 6, lodestarCents: 1200_00 },
  ];

  it("reads a workbook's lengths of time as hours, and not as days", async () => {
    const time = (hours, format) => ({ value: hours / 24, type: Number, format });
    const Hours = [
      ["Firm", "Hours", "Rate"],
      ["Al", time(30.5, "[h]:mm"), 100],
      ["Bo", time(6, "h:mm"), 200],
    ];
    expect(await read(await workbook({ Hours }))).toEqual(EXPECTED);
  });

  it("reads units in the headings, and a total with no label", async () => {
    expect(await read("Firm,Hours worked,Rate (USD/hr)\nAl,30:30,100\nBo,6,200\n,36.5,")).toEqual(
      EXPECTED,
    );
  });
});

it.each([
  'Plaintiffs’ Firm,Email\nAl LLP,Pat Doe <al@example.com>\n"Bo, PC",\n\nNotes:\nAs of March',
  "Organization,E-mail\nAl LLP,al@example.com\nBo, PC",
  "Participating firms\nAl LLP <al@example.com>\n\nBo, PC\nSource: the order",
  "Date: 2 January\nAl LLP <al@example.com>\nNote: joined later\nBo, PC\nNotes\nBoth filed",
])("reads the list of firms %j", async (text) => {
  expect(await readFirmList(from(text))).toEqual([
    { name: "Al LLP", email: "al@example.com" },
    { name: "Bo, PC" },
  ]);
});
