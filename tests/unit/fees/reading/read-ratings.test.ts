import { describe, expect, it } from "vitest";
import { nameKey } from "@/lib/fees/names";
import { readingOptionsSchema } from "@/lib/fees/reading/options-schema";
import { readRatings } from "@/lib/fees/reading/read-ratings";
import { sourceFromText } from "@/lib/tables/source";
import { refusalOf, workbook } from "../../tables/support";

const read = (source, options = {}) =>
  readRatings(typeof source === "string" ? sourceFromText("r.csv", source) : source, options);

async function ratingsOf(source, options?) {
  const { firms, neutrals, ratings } = (await read(source, options)).ratingSet;
  return {
    firms: firms.map(nameKey).sort(),
    neutrals,
    ratings: ratings.map(({ rater, rated, score }) => nameKey(`${rater}>${rated}=${score}`)).sort(),
  };
}

// Diaz hands in no ballot, and Cole does not know Baker's work.
const CLEAN = `Rater,Adams,Baker,Cole,Diaz
Adams,,50.5,30,19.5
Baker,60,,25,15
Cole,70,,,30`;
const TRIPLES = [
  ["Adams", "Baker", 50.5],
  ["Adams", "Cole", 30],
  ["Adams", "Diaz", 19.5],
  ["Baker", "Adams", 60],
  ["Baker", "Cole", 25],
  ["Baker", "Diaz", 15],
  ["Cole", "Adams", 70],
  ["Cole", "Diaz", 30],
];
const LONG = ["rater,rated,score", ...TRIPLES].join("\n");
const eachLine = (text, change) => text.split("\n").map(change).join("\n");
const asCells = (text) =>
  text
    .split("\n")
    .map((line) =>
      line.split(",").map((cell) => (cell && !isNaN(cell) ? Number(cell) : cell || null)),
    );

describe("files as people save them", () => {
  it("reads the clean file", async () => {
    expect((await read(CLEAN)).ratingSet).toEqual({
      firms: ["Adams", "Baker", "Cole", "Diaz"],
      neutrals: [],
      ratings: TRIPLES.map(([rater, rated, score]) => ({ rater, rated, score })),
    });
  });

  it.each(
    Object.entries({
      "a byte-order mark and CRLF": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
      tabs: CLEAN.replaceAll(",", "\t"),
      "semicolons and decimal commas": CLEAN.replaceAll(",", ";").replaceAll(".", ","),
      percentages: CLEAN.replace(/[\d.]+/g, "$&%"),
      "NA, N/A and dashes": CLEAN.replace("Adams,,", "Adams,NA,")
        .replace("60,,", "60,—,")
        .replace("70,,,", "70,N/A,-,"),
      "zeros and crosses on the diagonal": CLEAN.replace("Adams,,", "Adams,0,").replace(
        "60,,",
        "60,X,",
      ),
      "a title, empty rows and a footnote": `In re Adams,,,,\nAs of,March 3\n,,,,\n${CLEAN.replace("\nBaker", "\n\nBaker")}\n\nSource: ballots`,
      "a Total row and column": `${eachLine(CLEAN, (line, row) => `${line},${row ? 100 : "Total"}`)}\nTOTAL,130,50.5,55,64.5,300`,
      "totals under longer labels": `${eachLine(CLEAN, (line, row) => `${line},${row ? "100,33" : "Total (must be 100),Share"}`)}\nAverage points received,65,50.5,27.5,21.5`,
      "a scale after each firm's name": CLEAN.replace(/(?<=,)[A-Z]\w+/g, "$& (0-100)"),
      "rows in another order": [0, 3, 1, 2].map((row) => CLEAN.split("\n")[row]).join("\n"),
      "columns in reverse": eachLine(CLEAN, (line) => line.split(",").reverse().join()),
      "other letter case and stray spaces": CLEAN.replace("\nAdams", "\n ADAMS\u00a0").replace(
        "\nCole",
        "\ncole\u200b",
      ),
      "an empty corner and margin": eachLine(CLEAN.replace("Rater", ""), (line) => `,${line}`),
      "no corner, as R writes": CLEAN.replace("Rater,", ""),
      "row numbers, as pandas writes": eachLine(
        CLEAN,
        (line, row) => `${row ? row - 1 : ""},${line}`,
      ),
      "a column of remarks": eachLine(
        CLEAN,
        (line, row) => `${line},${["Notes", "see Baker", "", ""][row]}`,
      ),
      "long form": LONG,
      "long form under other names": [
        "Points,Note,Rated firm,Rating Firm",
        ...TRIPLES.map(([a, b, score]) => [score, "ok", b, a]),
      ].join("\n"),
      "long form with a plain Firm, a title and a total": `Ballots\n${LONG.replace("rated", "Firm")}\nCole,Baker,\nTotal,,300`,
      "long form under headings of its own": LONG.replace(
        "rater,rated,score",
        "Who said so,Rated firm,Worth",
      ),
      "long form with a note under no heading": eachLine(
        LONG,
        (line, row) => `${line},${row === 2 ? "late" : ""}`,
      ),
      "long form with a row given twice": `${LONG}\nCole,Diaz,30`,
      "JSON Lines": TRIPLES.map(([rater, rated, score]) =>
        JSON.stringify({ rater, rated, score }),
      ).join("\n"),
      "a form's grid question": `Timestamp,Email Address,Your firm,Points (of 100) [Adams],Points (of 100) [Baker],Any comments?,Points (of 100) [Cole],Points (of 100) [Diaz]
2024/01/02 9:00,a@example.com,Adams,,50.5,,30,19.5
2024/01/02 9:10,b@example.com,Baker,60,,Cole did well,25,15
2024/01/02 9:20,c@example.com,Cole,70,Don't know,,,30`,
      "a form's separate questions": `Timestamp,Which firm do you represent?,How much did Adams contribute?,Comments on Adams,How much did Baker contribute?,Comments on Baker,How much did Cole contribute?,Comments on Cole,How much did Diaz contribute?,Comments on Diaz
1/2/2024 9:00:00,Adams,,,50.5,Good,30,,19.5,
1/2/2024 9:10:00,Baker,60,Led it,,,25,N/A,15,
1/2/2024 9:20:00,Cole,70,10,,,,,30,Late`,
    }),
  )("%s", async (_, text) => {
    expect(await ratingsOf(text)).toEqual(await ratingsOf(CLEAN));
  });

  it("finds the ratings among other sheets", async () => {
    const source = await workbook({
      Notes: [["Read me"]],
      Hours: asCells("Firm,Hours,Rate\nAdams,10,500\nBaker,20,400"),
      Ballots: asCells(CLEAN),
    });
    expect(await ratingsOf(source)).toEqual(await ratingsOf(CLEAN));
    expect((await read(source)).description[0]).toContain('"Ballots"');
  });

  it("reads firms that go by numbers, and a table of neutrals alone", async () => {
    expect((await ratingsOf(",1,2,3\n1,,2,3\n2,1,,3\n3,1,2,")).firms).toEqual(["1", "2", "3"]);
    const neutralsOnly = await ratingsOf("Title\nRater,Adams,Baker\nMaster,2,1", {
      outsideRaters: true,
    });
    expect(neutralsOnly).toMatchObject({ firms: ["adams", "baker"], neutrals: ["Master"] });
  });

  it("takes the firms from a form's brackets when no rater is one of them", async () => {
    const { firms } = await ratingsOf(
      "Timestamp,Name,Lead [Adams],Lead [Baker],Others [Total Justice]\n1/2/2024,Master,3,2,1",
      { outsideRaters: true },
    );
    expect(firms).toEqual(["adams", "baker", "total justice"]);
  });

  it("keeps a firm whose name is short for, or part of, another's", async () => {
    const { firms } = await ratingsOf(
      "Rater,Smith,Smith for Hire,Notes LLP\nSmith,,1,2\nNotes LLP,3,4,",
    );
    expect(firms).toEqual(["notes llp", "smith", "smith for hire"]);
  });
});

describe("ambiguous files", () => {
  const turned =
    "Firm,Adams,Baker,Cole,Diaz\nAdams,,60,70,\nBaker,50.5,,,\nCole,30,25,,\nDiaz,19.5,15,30,";

  it.each([
    ["raters-in", turned, "--raters-in columns"],
    ["zeros", CLEAN.replace(/,(?=,)/g, ",0") + "\nDiaz,0,0,0,0", "--zeros unknown"],
    ["near-match", CLEAN.replace("\nBaker", "\nBakre"), "--same Bakre=Baker"],
    ["near-match", CLEAN.replace("\nBaker", '\n"Baker, L.L.P."'), "--same 'Baker, L.L.P.=Baker'"],
    ["near-match", LONG.replace("Cole,Diaz", "Cole,Díaz"), "--same 'Díaz=Diaz'"],
    ["rater-column", TRIPLES.join("\n"), "--rater-column 1"],
    ["rater-column", LONG.replace("rater,rated,score", "Title\ni,j,x"), "--rater-column 1"],
    ["two-scores", LONG.replace("Adams,Cole,30", "Adams,Cole,3\nAdams,Cole,30"), "--repeats last"],
  ])("asks about %s, and the first answer gives the clean file", async (code, text, flag) => {
    const refusal = await refusalOf(read(text));
    expect([refusal.code, refusal.choices[0].flag]).toEqual([code, flag]);
    const options = readingOptionsSchema.parse(refusal.choices[0].options);
    expect(await ratingsOf(text, options)).toEqual(await ratingsOf(CLEAN));
  });

  it("carries earlier answers from one question to the next", async () => {
    const text = `${CLEAN}\nDias,1,2,3,4`;
    const near = await refusalOf(read(text, { zeros: "nothing" }));
    const outside = await refusalOf(read(text, near.choices[1].options));
    expect(outside).toMatchObject({ code: "outside-raters", place: { row: 5, column: 1 } });
    expect(outside.choices[0].options).toEqual({
      zeros: "nothing",
      different: ["Dias"],
      outsideRaters: true,
    });
    expect((await ratingsOf(text, outside.choices[0].options)).neutrals).toEqual(["Dias"]);
  });

  it.each([
    ["Firm 1", "Firm 2"],
    ["Firm A", "Firm B"],
    ["M084", "M086"],
    ["Counsel II", "Counsel III"],
    ["Cole LLP", "Dunn LLP"],
  ])("takes %s and %s to be simply different", async (firm, rater) => {
    const text = `rater,rated,score\n${rater},${firm},1\n${rater},Other,2`;
    expect((await refusalOf(read(text))).code).toBe("outside-raters");
  });

  it("takes two like names on one ballot to be different", async () => {
    const text = "rater,rated,score\nMalta,Austria,1\nMalta,Australia,2\nAustria,Malta,2";
    expect((await ratingsOf(text)).firms).toHaveLength(3);
  });

  it("asks nothing where everyone rates one firm zero, or where there are blanks too", async () => {
    expect((await ratingsOf("r,A,B,C\nA,,5,0\nB,5,,0\nC,1,2,")).ratings).toContain("a>c=0");
    expect((await ratingsOf("r,A,B,C\nA,,0,\nB,0,,1\nC,1,2,")).ratings).toContain("a>b=0");
  });

  it("asks which sheet, and which of a form's two answers", async () => {
    const source = await workbook({ Draft: asCells(LONG), Final: asCells(CLEAN) });
    expect((await refusalOf(read(source))).choices.map(({ flag }) => flag)).toEqual([
      "--sheet Draft",
      "--sheet Final",
    ]);
    const form = "Firm,Score [A],Score [B],Score [C]\nA,,1,2\nB,3,,4\nA,,5,";
    const { choices } = await refusalOf(read(form));
    expect((await ratingsOf(form, choices[0].options)).ratings).toEqual([
      "a>b=5",
      "b>a=3",
      "b>c=4",
    ]);
  });
});

describe("with a roster", () => {
  const roster = { firms: ["ADAMS", "Baker LLP", "Cole", "Evans"], neutrals: ["Master"] };

  it("takes its spellings, asks about near matches and names new firms", async () => {
    const text = `${CLEAN}\nmaster,1,2,3,4`;
    const { choices } = await refusalOf(read(text, { roster }));
    expect(choices[0].options).toEqual({ same: [{ name: "Baker", firm: "Baker LLP" }] });
    const { ratingSet, notices } = await read(text, { ...choices[0].options, roster });
    expect(ratingSet).toMatchObject({ firms: [...roster.firms, "Diaz"], neutrals: ["Master"] });
    expect(ratingSet.ratings[0]).toEqual({ rater: "ADAMS", rated: "Baker LLP", score: 50.5 });
    expect(notices).toMatchObject([{ code: "new-firms" }]);
  });

  it("refuses a score for a neutral", async () => {
    expect((await refusalOf(read("rater,rated,score\nCole,Master,1", { roster }))).code).toBe(
      "rated-neutral",
    );
  });
});

it.each([
  ["negative-score", CLEAN.replace("25", "-25"), 3, 4],
  ["not-a-score", CLEAN.replace("25", "lots"), 3, 4],
  ["not-a-score", CLEAN.replace("19.5", "Infinity"), 2, 5],
  ["not-a-score", LONG.replace("60", "#DIV/0!"), 5, 3],
  ["score-out-of-range", CLEAN.replace("25", "1e300"), 3, 4],
  ["mixed-percentages", CLEAN.replace("70,,,30", "70%,,,0.3"), 4, 5],
  ["repeated-name", CLEAN.replace("Diaz", "adams"), 1, 5],
  ["repeated-name", `${CLEAN}\nBAKER,1,,2,3`, 5, 1],
  ["missing-name", `${CLEAN}\n,1,2,3,4`, 5, 1],
  ["missing-name", `${LONG}\nCole,,4`, 10, 2],
  ["name-too-long", CLEAN.replace("Diaz", "D".repeat(201)), 1, 5],
  ["row-too-wide", LONG.replace("50.5", "50,5"), 2, 4],
  ["row-too-wide", CLEAN.replace("50.5", "50,5"), 2, 6],
  ["no-ratings", ",50,30\n60,,40\n70,30,", 1, 1],
  ["bad-json", '[\n  {"rater": "Adams"}]', 1, undefined],
  ["empty-file", "", 1, 1],
  ["no-ratings", "Rater,Adams,Baker", 1, 1],
  [
    "too-many-firms",
    ["rater,rated,score", ...Array.from({ length: 501 }, (_, n) => `F0,F${n},1`)].join("\n"),
    502,
    2,
  ],
])("refuses with %s, its row and its column", async (code, text, row, column) => {
  const { code: found, place } = await refusalOf(read(text));
  expect([found, place.file, place.row, place.column]).toEqual([code, "r.csv", row, column]);
});
