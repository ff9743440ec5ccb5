import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { crossCheck } from "@/lib/fees/lodestar/cross-check";
import { readLodestar } from "@/lib/fees/lodestar/read-lodestar";
import { sourceFromBytes, sourceFromText } from "@/lib/tables/source";

const FIRMS = ["Abel & Baker LLP", "Côté Law", "Total Injury Group"];
const read = (text: string) => readLodestar(sourceFromText("hours.csv", text), FIRMS);

// 1,000 hours at $900 and 200.5 at $400; 80 at $650.
const EXPECTED = [
  { name: "Abel & Baker LLP", hours: 1200.5, lodestarCents: 980_200_00 },
  { name: "Côté Law", hours: 80, lodestarCents: 52_000_00 },
];

test.each([
  [
    "by timekeeper",
    "Firm,Timekeeper,Hours,Rate\nAbel & Baker LLP,P1,1000,900\nCôté Law,P2,80,650\nabel & baker llp,A1,200.5,400",
  ],
  [
    "by firm, preferring the amount to a rounded rate",
    'Law firm,Hours,Blended rate,Lodestar\nAbel & Baker LLP,"1,200.5",$816.49,"$980,200.00"\nCôté Law,80,$650,"$52,000"\nTotal,"1,280.5",,"$1,032,200.00"',
  ],
  [
    "with a firm named once, and subtotals",
    "Firm,Timekeeper,Hours,Rate\nAbel & Baker LLP,P1,1000,900\n,A1,200.5,400\nAbel & Baker LLP Total,,1200.5,\nCôté Law,,,\n,P2,80,650\n,Subtotal,80,",
  ],
  [
    "with decimal commas",
    "Firm;Hours;Lodestar\nAbel & Baker LLP;1.200,5;980.200,00\nCôté Law;80;52.000,00\nTotal Injury Group;0;0",
  ],
])("reads hours %s", async (_, text) => {
  expect(await read(text)).toEqual(EXPECTED);
});

test("reads a workbook with a title above the header", async () => {
  const rows = [
    ["Time report"],
    [],
    ["Firm", "Hours", "Lodestar"],
    [FIRMS[0], 1200.5, 980200],
    [FIRMS[1], 80, 52000],
  ];
  const bytes = await writeExcelFile(rows).toBuffer();
  expect(await readLodestar(sourceFromBytes("hours.xlsx", bytes), FIRMS)).toEqual(EXPECTED);
});

test.each([
  ["Firm,Hours,Rate\nAbel and Baker,1,1", /row 2, column 1: .* Is it "Abel & Baker LLP"/],
  ["Firm,Hours,Rate\nCôté Law,-3,100", /row 2, column 2: Hours cannot be negative/],
  ["Firm,Hours,Rate\nCôté Law,3,lots", /row 2, column 3/],
  ["Firm,Hours\nCôté Law,3", /row 2, .*"Rate" or "Lodestar"/],
  ["Firm,Hours,Rate\nCôté Law,3,100\n,3,100", /row 3, column 1: This row names no firm/],
  [
    "Firm,Timekeeper,Hours,Amount\nCôté Law,P,1,100\nCôté Law,A,2,100\nCôté Law,,3,200",
    /row 4, .*twice/,
  ],
  ["Firm,Hours,Amount\nCôté Law,1,100\nCôté Law,2,100\nCôté Law,3,200", /row 4, .*twice/],
  ["Firm,Name,Hours,Amount\nCôté Law,,3,200\nCôté Law,P,1,100", /row 3, .*twice/],
  ["Firm,Hours,Rate\nCôté Law,n/a,100", /row 2, column 2: This row gives no hours/],
  ["Firm,Hours,Rate\nCôté Law,0,100", /No firm has any hours/],
])("refuses %j", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("names the outliers against the median multiplier, and the firms with no hours", () => {
  const awards = [500, 200, 150, 60, 90].map((dollars, index) => ({
    name: "ABCDE"[index],
    awardCents: 100 * dollars,
  }));
  const check = crossCheck(
    awards,
    [..."ABCD"].map((name) => ({ name, hours: 4, lodestarCents: 100_00 })),
  )!;
  expect(check.medianMultiplier).toBe(1.75);
  expect(check.lines.map((line) => [line.multiplier, line.hourlyCents, line.outlier])).toEqual([
    [5, 125_00, "high"],
    [2, 50_00, null],
    [1.5, 37_50, null],
    [0.6, 15_00, "low"],
  ]);
  expect(check.total.multiplier).toBe(910 / 400);
  expect(check.missing).toEqual(["E"]);
  expect(crossCheck(awards, [])).toBeNull();
});
