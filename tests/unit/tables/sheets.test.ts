import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isInputError } from "@/lib/errors";
import { MATTER_FILE_LIMITS } from "@/lib/limits";
import { sourceFromPath } from "@/lib/tables/file-source";
import { openSheets } from "@/lib/tables/open-sheets";
import { sourceFromBytes, sourceFromText } from "@/lib/tables/source";
import { readWholeSheets } from "@/lib/tables/whole-sheets";
import { writeCsv } from "@/lib/tables/write-csv";
import { bytesOf, inChunks, refusalOf, workbook } from "./support";

async function rowsOf(source, limits = {}) {
  const from = typeof source === "string" ? sourceFromText("t.csv", source) : source;
  const [sheet] = await readWholeSheets(
    await openSheets(from, { ...MATTER_FILE_LIMITS, ...limits }),
  );
  return sheet.rows;
}
const cellsOf = async (source) => (await rowsOf(source)).map(({ cells }) => cells);

describe("text tables", () => {
  it.each([
    ["commas", 'a,b\n"x, y",1\n', ["x, y", "1"]],
    ["semicolons beside decimal commas", "Report, March\na;b\nx, y;1,5\n", ["x, y", "1,5"]],
    ["tabs with commas in every row", "a, b\tc\nx, y\t1\n", ["x, y", "1"]],
    ["commas with semicolons in every row", "a,b\nx;y,1\nx;y,1\n", ["x;y", "1"]],
    ["a declared separator", "sep=;\na,b;c\nx,y;1", ["x,y", "1"]],
    ["a space before a quote", 'a, b\n1, "x, ""y"""\n', ["1", 'x, "y"']],
    ["one column", "a\nx y\n", ["x y"]],
  ])("splits %s", async (_, text, lastRow) => {
    expect((await cellsOf(text)).at(-1)).toEqual(lastRow);
  });

  it("numbers rows as a spreadsheet does", async () => {
    const rows = await rowsOf('\uFEFFa,b\r\n\r\n"two\r\nlines",1\r,,\n  \nz,2');
    expect(rows).toMatchObject([
      { number: 1, cells: ["a", "b"] },
      { number: 3, cells: ["two\nlines", "1"] },
      { number: 6, cells: ["z", "2"] },
    ]);
  });

  it("reads back whatever was written, however the bytes are cut or packed", async () => {
    const cell = fc
      .string({
        unit: fc.constantFrom("a", "é", "钧", "😀", ",", '"', "\n", " ", "1"),
        maxLength: 8,
      })
      .map((text) => `x${text}x`);
    const table = fc.array(fc.array(cell, { minLength: 3, maxLength: 3 }), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(
        table,
        fc.integer({ min: 1, max: 9 }),
        fc.boolean(),
        async (rows, size, packed) => {
          const bytes = Buffer.from(writeCsv(rows).replaceAll("\n", "\r\n"));
          expect(await cellsOf(inChunks(packed ? gzipSync(bytes) : bytes, size))).toEqual(rows);
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });

  it("keeps its place across many batches", async () => {
    const lines = Array.from({ length: 30_000 }, (_, index) => `${index},"a\nb, ${index}"`);
    const rows = await rowsOf(lines.join("\r\n"));
    expect(rows.every(({ number, cells }) => cells[1] === `a\nb, ${number - 1}`)).toBe(true);
    expect(rows).toHaveLength(30_000);
  });

  it("reads Python's NaN as a blank, but not inside text", async () => {
    expect((await cellsOf(String.raw`{"a":NaN,"b":"\" NaN"}`))[1]).toEqual(["", '" NaN']);
  });

  it("makes a table of JSON Lines", async () => {
    expect(await rowsOf('{"a":1,"b":" x "}\n\n{"c":[1],"a":null,"__proto__":true}')).toEqual([
      { number: 0, cells: ["a", "b", "c", "__proto__"] },
      { number: 1, cells: [1, "x"] },
      { number: 3, cells: ["", "", "[1]", "true"] },
    ]);
  });
});

describe("workbooks", () => {
  it("gives cells as their author sees them", async () => {
    const percent = { value: 0.125, format: "0.0%" };
    const date = { value: new Date("2024-01-31"), format: "mm/dd/yyyy" };
    const source = await workbook({
      One: [[null], ["A & <B> 😀", null, 0.1 + 0.2, percent, date, true]],
    });
    expect(await rowsOf(source)).toEqual([
      { number: 2, cells: ["A & <B> 😀", "", 0.3, "12.5%", "2024-01-31", "TRUE"] },
    ]);
  });

  it("does not take a formula without a value for a blank", async () => {
    const [[, cell]] = await cellsOf(
      await workbook({ One: [["a", { type: "Formula", value: "1+1" }]] }),
    );
    expect(cell).toContain("formula");
  });

  it("refuses a damaged one, or reads it, and never crashes", async () => {
    const bytes = await bytesOf(
      await workbook({
        One: [
          ["a", "b"],
          [1, 2],
        ],
      }),
    );
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
        const outcome = await cellsOf(sourceFromBytes("t.xlsx", bytes.with(at, byte))).catch(
          (error) => error,
        );
        if (!isInputError(outcome))
          expect(outcome).toEqual([
            ["a", "b"],
            [1, 2],
          ]);
      }),
      { seed: 2, numRuns: 400 },
    );
  });
});

describe("refusals", () => {
  const big = Buffer.from("a,b\n".repeat(50_000));

  it.each([
    ["empty-file", sourceFromText("t", " \n,,\n"), {}, { row: 1, column: 1 }],
    ["not-utf-8", sourceFromBytes("t", Buffer.from("a,b\nMüller,1", "latin1")), {}, {}],
    ["bad-quotes", sourceFromText("t", 'a,b\n1,2\n"x,3\n4,5\n'), {}, { row: 3 }],
    ["bad-json", sourceFromText("t", '{"a":1}\n{"a":'), {}, { row: 2 }],
    ["damaged-file", sourceFromBytes("t", gzipSync(big).subarray(0, 100)), {}, {}],
    ["file-too-large", sourceFromBytes("t", big), { bytes: 1000 }, {}],
    ["file-too-large", inChunks(big, 999), { bytes: 1000 }, {}],
    ["file-too-large", sourceFromBytes("t", gzipSync(big)), { gzipUnpackedBytes: 1000 }, {}],
    ["row-too-long", sourceFromText("t", `a,b\n"${big}`), { rowBytes: 1000 }, { row: 2 }],
    ["too-many-columns", sourceFromText("t", "a,".repeat(2001)), {}, { row: 1 }],
    ["unreadable-file", sourceFromPath(import.meta.dirname), {}, {}],
  ])("%s", async (code, source, limits, place) => {
    expect(await refusalOf(rowsOf(source, limits))).toMatchObject({ code, place });
  });

  it("refuses a workbook by its unpacked size", async () => {
    const refusal = await refusalOf(
      rowsOf(await workbook({ One: [["a"]] }), { xlsxUnpackedBytes: 1000 }),
    );
    expect(refusal.message).toContain("unpacks to more than the 1 KB");
  });
});

it("writes formulas as text and negative numbers as numbers", () => {
  expect(writeCsv([["=1+1\nx", "@a", "-b", -1.5, null, "a,b"]])).toBe(
    `"'=1+1\nx","'@a","'-b",-1.5,,"a,b"\n`,
  );
});
