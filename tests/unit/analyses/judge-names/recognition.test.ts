import fc from "fast-check";
import { expect, test } from "vitest";
import { docket, runOn } from "./run";

/** Titles are in braces and names in square brackets. */
const MARKED = [
  "Referred to {Magistrate Judge} [Susan G. Van Osten] for settlement.",
  "Hearing before {Judge} [Maria de la Vega] on 3/4/2016.",
  "ORDER signed by {Magistrate Judge} [van Osten].",
  "Signed by {Judge} [James Thomas Aldous] on 1/2/2016.",
  "SIGNED BY {HONORABLE} [LEON D. DARROW] ON 8/30/16. COPIES MAILED",
  "REFERRED TO {MAGISTRATE JUDGE} [TANABE] FOR SETTLEMENT",
  "before {Chief District Judge} [Hugo R. Quill, Jr.] Court Reporter: Ann Lee",
  "before {Judge} [P.K. Verano, III]: Motion Hearing",
  "See {Judge} [O'Dare]'s procedures and {Judge} [Jones]' order.",
  "Letter to [Ines R. Almeda], {U.S.M.J.} re 74 Order.",
  "in chambers of [Lindqvist], {District Judge}. All parties advised.",
  "Signed by {Judge Judge} [Greta A. Abara].",
  "reassigned to {Judge Honorable} [E. Boris Webb] for all further proceedings",
  "before the {Hon.} [Celia Marsh-Okoro] in Courtroom 4",
  "Referred to {Magistrate Judges} [Dev Patel], [Alma K. Roth] and [Jonas Wu].",
  "from {Judge} [Alma Bagley Amory], {Magistrate Judge} [Viktor V. Pohl] no longer assigned",
  "ORDER by {Judge} [George H Wing] Approving Plan of Allocation",
  "ORDER by {U.S. District Judge} [José A. Núñez] Granting Motion",
  "before {Judge} [Elena M. Page] Status Conference set",
  "Signed by {Judge} [William Wayne Justice] on 1/2/1999.",
  "Signed by {MAG/JUDGE} [David Bond].",
  "Signed by {Senior Judge} [Wm. Farid Hodge] on 4/14/2017.",
  "Motions referred to [Candace J. Smythe]. (KJA)",
  "Consent to proceed before a US Magistrate Judge. Plaintiff Doe's motion is pending.",
  "CONSENT TO MAGISTRATE JUDGE JURISDICTION. Magistrate Judge Consent Form mailed.",
  "APPEAL of Magistrate Judge's Decision to District Court",
  "Judge Unassigned is no longer assigned to the case.",
  "Criminal Justice Act voucher; Department of Justice Attorney Mark Roe added.",
  "MOTION to dismiss filed by Candace J. Smythe. (Gould, J.)",
  "Signed by John S. Brewer, Clerk of Court.",
  "ANSWER by Judge Trucking Inc. and Michael Judge Regarding Complaint (Judge, Michael)",
];

test.each(MARKED)("%s", async (marked) => {
  const text = marked.replace(/[{}[\]]/g, "");
  const { mentions } = await runOn({ dockets: [docket("a", [text])] });
  const within = (pattern: RegExp) => [...marked.matchAll(pattern)].map(([, inside]) => inside);
  expect(mentions.map(({ start, end }) => text.slice(start, end))).toEqual(within(/\[(.*?)\]/g));
  expect(mentions.flatMap(({ title }) => title ?? [])).toEqual(within(/\{(.*?)\}/g));
});

test("a party or lawyer who shares a judge's name, or is called Judge, is no judge", async () => {
  const texts = [
    "Summons issued to Hugo R. Quill.",
    "Reply by Mary Judge Darrow and Judge Farms",
    "Signed by Judge Hugo R. Quill.",
  ];
  const header = {
    assignedTo: "Hugo R. Quill",
    parties: ["Hugo Quill", "Judge Farms"],
    attorneys: ["Mary Judge Darrow"],
  };
  const { mentions } = await runOn({ dockets: [docket("a", texts, header)] });
  expect(mentions.map(({ entry }) => entry)).toEqual([null, 2]);
});

test("a header may list several judges, or nobody", async () => {
  const referredTo =
    "Magistrate Judge Ona T. Wing (Settlement); Magistrate Judge Al Roth, Jr and Ellis, Sara L.";
  const { mentions } = await runOn({
    dockets: [docket("a", [], { assignedTo: "Judge Part One", referredTo })],
  });
  expect(mentions.map(({ start, end }) => referredTo.slice(start, end))).toEqual([
    "Ona T. Wing",
    "Al Roth, Jr",
    "Ellis, Sara L.",
  ]);
});

test("only the tagger finds a judge who has no title and is in no list", async () => {
  const dockets = [docket("a", ["Hearing set for 1/5/2017 02:00 PM before Orla P. Nightingale."])];
  expect((await runOn({ dockets })).mentions).toMatchObject([{ foundBy: "tagger" }]);
  expect((await runOn({ dockets }, false)).mentions).toEqual([]);
});

test("a judge who is often named after common words does not make judges of the others there", async () => {
  const texts = [
    ...Array(40).fill("Ann B. Cole. Notice by Ann B. Cole."),
    "Orla P. Finch. Notice by Ivo Q. Marsh.",
  ];
  const { judges } = await runOn({ dockets: [docket("a", texts, { assignedTo: "Ann B. Cole" })] });
  expect(judges.map(({ name }) => name)).toEqual(["Ann B. Cole"]);
});

test("whatever the text, mentions lie within it, in order, and do not overlap", async () => {
  const piece = fc.constantFrom(
    ..."Judge|Judges|Hon.|the|Magistrate|U.S.M.J.|Ann|LEE|J.|van|Jr.|'s|and|,|-|(|.|É|😀|Justice| | | | | ".split(
      "|",
    ),
  );
  const texts = fc
    .sample(fc.array(piece, { maxLength: 25, size: "max" }), { numRuns: 1500, seed: 1 })
    .map((pieces) => pieces.join(""));
  const lines = texts.map((text, index) => docket(String(index), [text], { assignedTo: text }));
  const { mentions } = await runOn({ dockets: [lines.join("\n")] });
  expect(mentions.length).toBeGreaterThan(100);
  mentions.forEach(({ docketId, entry, start, end, text }, index) => {
    expect(texts[Number(docketId)].slice(start, end)).toBe(text);
    const before = mentions[index - 1];
    if (before?.docketId === docketId && before.entry === entry)
      expect(start).toBeGreaterThanOrEqual(before.end);
  });
});
