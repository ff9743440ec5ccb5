import { expect, it } from "vitest";
import { readFirmList } from "@/lib/fees/reading/read-firm-list";
import { readRatings } from "@/lib/fees/reading/read-ratings";
import { csvTemplate, xlsxTemplate } from "@/lib/fees/reading/template";
import { sourceFromBytes, sourceFromText } from "@/lib/tables/source";
import { refusalOf, workbook } from "../../tables/support";

const SMITH = "Smith, Jones & Co., LLP";
const LISTED = [{ name: SMITH, email: "s@example.com" }, { name: "Baker PC" }];
const list = (text) => readFirmList(sourceFromText("firms", text));

it.each([
  `${SMITH}, S@example.com\n\nBaker PC`,
  `1. ${SMITH} <s@example.com>\n2. Baker PC\n`,
  `${SMITH}\ts@example.com\r\nBaker PC\t`,
  `s@example.com;${SMITH}\n;Baker PC`,
  `"${SMITH}","s@example.com"\n"Baker PC",""`,
  `Firm,E-mail\n${SMITH},s@example.com\nBaker PC,`,
  `Roster\nName,Law firm,Contact email,Hours\nAl,"${SMITH}",s@example.com,3\nBo,Baker PC,,4\n,Total,,7`,
  `Firm,City,Email\n"${SMITH}",Reno,s@example.com\nBaker PC,Waco,`,
  `{"firm":"${SMITH}","email":"s@example.com"}\n{"firm":"Baker PC"}`,
])("reads the list %j", async (text) => {
  expect(await list(text)).toEqual(LISTED);
});

it("reads a workbook, with or without a header", async () => {
  const rows = [
    [1, SMITH, "s@example.com"],
    [2, "Baker PC"],
  ];
  expect(await readFirmList(await workbook({ A: rows }))).toEqual(LISTED);
  expect(
    await readFirmList(
      await workbook({ Notes: [["Hello"]], A: [["No.", "Firm", "Email"], ...rows] }),
    ),
  ).toEqual(LISTED);
});

it("does not take a firm for a header", async () => {
  const names = ["Adams", "Smith, Jones, Law Firm", "Baker, Counsel", "Sender Law"];
  expect((await list(names.join("\n"))).map(({ name }) => name)).toEqual(names);
});

it("reads a row of names copied from a spreadsheet", async () => {
  expect(await list("\tAdams\tBaker PC\n")).toEqual([{ name: "Adams" }, { name: "Baker PC" }]);
});

it.each([
  ["repeated-name", "Adams\nBaker\n\n adams ", 4],
  ["bad-email", "Adams\nBaker, b@example", 2],
  ["bad-email", "Adams, a@example.com, b@example.com", 1],
  ["missing-name", "Adams\nb@example.com", 2],
  ["empty-file", "\n", 1],
  ["too-many-firms", Array.from({ length: 501 }, (_, index) => `Firm ${index}`).join("\n"), 501],
])("refuses with %s and its row", async (code, text, row) => {
  expect(await refusalOf(list(text))).toMatchObject({ code, place: { row } });
});

it("reads its own templates back", async () => {
  const roster = { firms: [SMITH, "=Müller", "Baker"], neutrals: ["Master"] };
  const filled = csvTemplate(roster).replace("Baker,,,", "Baker,3,1,");
  const { ratingSet, notices } = await readRatings(sourceFromText("t.csv", filled), { roster });
  expect(notices).toEqual([]);
  expect(ratingSet.ratings).toEqual([
    { rater: "Baker", rated: SMITH, score: 3 },
    { rater: "Baker", rated: "=Müller", score: 1 },
  ]);
  const blank = await readRatings(sourceFromBytes("t.xlsx", await xlsxTemplate(roster)), {
    roster,
  });
  expect(blank.ratingSet).toEqual({ ...roster, ratings: [] });
});
