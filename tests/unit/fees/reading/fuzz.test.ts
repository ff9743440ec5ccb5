import fc from "fast-check";
import Papa from "papaparse";
import { expect, it } from "vitest";
import { isInputError } from "@/lib/errors";
import { nameKey } from "@/lib/fees/names";
import { parseScore } from "@/lib/fees/reading/parse-score";
import { readFirmList } from "@/lib/fees/reading/read-firm-list";
import { readRatings } from "@/lib/fees/reading/read-ratings";
import { sourceFromBytes, sourceFromText } from "@/lib/tables/source";

const NAMES = [
  "Adams LLP",
  "Smith, Jones & Co., LLP",
  "Müller; Weiß",
  'The "Best" Firm',
  "钧比",
  "O'Neil P.C.",
  "Firm 1",
  "Firm 2",
  "__proto__",
  "Rate & Points",
  "Smith",
];
const RUNS = { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 400) };

const matter = fc.shuffledSubarray(NAMES, { minLength: 3 }).chain((firms) => {
  const score = fc.option(
    fc.integer({ min: 1, max: 999_999 }).map((cents) => cents / 100),
    { freq: 4 },
  );
  const ballot = fc.array(score, { minLength: firms.length, maxLength: firms.length });
  const ballots = fc.array(ballot, { minLength: 2, maxLength: firms.length });
  return fc.record({ firms: fc.constant(firms), ballots });
});
const habits = fc.record({
  form: fc.constantFrom("matrix", "long", "form"),
  delimiter: fc.constantFrom(",", ";", "\t"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  blank: fc.constantFrom("", "NA", "n/a", "-"),
  quotes: fc.boolean(),
  title: fc.boolean(),
  reversed: fc.boolean(),
  shouting: fc.boolean(),
  decimalComma: fc.boolean(),
});

function save({ firms, ballots }, habit) {
  const number = (score) => (habit.decimalComma ? String(score).replace(".", ",") : String(score));
  const cell = (score) => (score === null ? habit.blank : number(score));
  const rater = (index) =>
    habit.shouting
      ? ` ${firms[index].replace(/[a-z]/g, (letter) => letter.toUpperCase())} `
      : firms[index];
  const headings = habit.form === "form" ? firms.map((firm) => `Your score for ${firm}?`) : firms;
  let rows =
    habit.form === "long"
      ? [
          ["From", "To", "Points"],
          ...ballots.flatMap((ballot, from) =>
            ballot.map((score, to) => [rater(from), firms[to], cell(score)]),
          ),
        ]
      : [
          ["Firm", ...headings],
          ...ballots.map((ballot, from) => [rater(from), ...ballot.map(cell)]),
        ];
  if (habit.reversed) rows = rows.map((row) => row.toReversed());
  if (habit.title) rows.unshift(["Ballots, second round"], []);
  return Papa.unparse(rows, habit);
}

it("reads any matter the same, however it was saved", async () => {
  await fc.assert(
    fc.asyncProperty(matter, habits, async ({ firms, ballots }, habit) => {
      const expected = ballots.flatMap((ballot, from) =>
        ballot.flatMap((score, to) =>
          score === null ? [] : nameKey(`${firms[from]}>${firms[to]}=${score}`),
        ),
      );
      fc.pre(expected.length > firms.length);
      const source = sourceFromText("f.csv", save({ firms, ballots }, habit));
      const { ratingSet } = await readRatings(source, { ratersIn: "rows", different: ["Smith"] });
      const found = ratingSet.ratings.map(({ rater, rated, score }) =>
        nameKey(`${rater}>${rated}=${score}`),
      );
      expect(found.sort()).toEqual(expected.sort());
      expect(ratingSet.firms.map(nameKey).sort()).toEqual(firms.map(nameKey).sort());
    }),
    RUNS,
  );
});

it("gives a sound result or a refusal for anything, and its questions come to an end", async () => {
  const piece = fc.constantFrom(
    ...NAMES,
    ...'rater rated score Total Adams Adam 0 1 -1 1.234 50% x [ ] " { } \0'.split(" "),
    ..." ,,,,,;\t\n\n\n",
  );
  const scraps = fc.array(piece, { size: "large" }).map((pieces) => Buffer.from(pieces.join("")));
  const spoiled = fc
    .tuple(matter, habits, fc.nat(400), fc.nat(9), piece)
    .map(([ratings, habit, at, cut, insert]) => {
      const text = save(ratings, habit);
      return Buffer.from(text.slice(0, at) + insert + text.slice(at + cut));
    });
  const refusal = (error) => (isInputError(error) ? error : Promise.reject(error));
  await fc.assert(
    fc.asyncProperty(fc.oneof(scraps, spoiled, fc.uint8Array()), fc.nat(1), async (bytes, pick) => {
      const source = sourceFromBytes("f", bytes);
      await readFirmList(source).catch(refusal);
      let outcome = await readRatings(source).catch(refusal);
      for (let asked = 0; outcome.choices; asked++) {
        expect(asked).toBeLessThan(100);
        outcome = await readRatings(source, outcome.choices.at(-pick).options).catch(refusal);
      }
      if (isInputError(outcome)) return;
      const { firms, neutrals, ratings } = outcome.ratingSet;
      const names = [...firms, ...neutrals];
      expect(new Set(names.map(nameKey)).size).toBe(names.length);
      expect(names.filter((name) => /^$|\p{Cc}/u.test(name))).toEqual([]);
      expect(new Set(ratings.map(({ rater, rated }) => `${rater}\0${rated}`)).size).toBe(
        ratings.length,
      );
      const isSound = ({ rater, rated, score }) =>
        names.includes(rater) && firms.includes(rated) && score >= 0 && score < Infinity;
      expect(ratings.every(isSound)).toBe(true);
    }),
    RUNS,
  );
});

it("reads a typed score as it reads the same cell in a file", async () => {
  const typed = fc.string({ unit: fc.constantFrom(..."0123456789.,%-e $"), maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(typed, async (text) => {
      const source = sourceFromText("f", `rater,rated,score\nA,B,"${text}"\nB,A,`);
      const inFile = await readRatings(source, { decimal: "point" }).then(
        ({ ratingSet }) => ratingSet.ratings[0]?.score ?? "blank",
        () => "invalid",
      );
      const parsed = parseScore(text, "point");
      expect(parsed.kind === "score" ? parsed.score : parsed.kind).toBe(inFile);
    }),
    RUNS,
  );
});
