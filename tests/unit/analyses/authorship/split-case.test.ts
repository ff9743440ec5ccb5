import { expect, test } from "vitest";
import { withoutByline } from "@/lib/analyses/authorship/reading/bylines";
import { courtListenerText } from "@/lib/analyses/authorship/reading/court-listener";
import { splitCase } from "@/lib/analyses/authorship/reading/split-case";

const SLIP = `Syllabus
The reporter's summary. ALDER, C. J., delivered the opinion of the Court, in which BIRCH, J., joined.
SUPREME COURT OF THE UNITED STATES
[May 1, 2011]
CHIEF JUSTICE ALDER delivered the opinion of the
Court.
The stat-
\f2   ROE v. DOE

   Opinion of the Court

ute is “plain.” See 1 U. S. 2 (opinion of
JUSTICE BIRCH, dissenting).
\fCite as: 562 U. S. ____ (2011) 1
BIRCH, J., dissenting
SUPREME COURT OF THE UNITED STATES
[May 1, 2011]
JUSTICE BIRCH, with whom JUSTICE CEDAR
joins, concurring in part and dissenting in part.
It is not.`;

test("a slip opinion loses its syllabus, heads, captions and bylines", () => {
  expect(splitCase(SLIP)).toEqual([
    {
      authors: ["Alder"],
      kind: "majority",
      text: 'The statute is "plain." See 1 U. S. 2 (opinion of\nJUSTICE BIRCH, dissenting).',
    },
    { authors: ["Birch"], kind: "mixed", text: "It is not." },
  ]);
});

test("a CourtListener record is split, without its pooled notes", () => {
  const html = `<p>Counsel.</p><p>*12 MR. JUSTICE McALDER delivered the opinion of the Court.</p>
    <p>A &amp; B win.</p><p>MR. JUSTICE BIRCH and MR. JUSTICE CEDAR, concurring:</p><p>So.</p>
    <p>MR. JUSTICE HAZEL.</p><p>No.</p><h2>NOTES</h2><p>[1] A note.</p>`;
  const parts = splitCase(courtListenerText(JSON.stringify({ plain_text: "", html }), "a.json"));
  expect(parts.map(Object.values)).toEqual([
    [["McAlder"], "majority", "A & B win."],
    [["Birch", "Cedar"], "concurrence", "So."],
    [["Hazel"], "separate", "No."],
  ]);
});

test("the bylines of other courts are found", () => {
  const parts = splitCase(
    "ALDER, Circuit Judge:\n\nWe affirm.\n\nBIRCH, J., dissenting.\n\nI would not.",
  );
  expect(parts.map(({ authors, kind }) => `${authors} ${kind}`)).toEqual([
    "Alder majority",
    "Birch dissent",
  ]);
  expect(withoutByline("Justice Alder delivered the opinion of the Court.\nWe affirm.")).toBe(
    "\nWe affirm.",
  );
});

test("an opinion with no byline is kept, though a signed one follows", () => {
  const parts = splitCase("We affirm.\n\nJUSTICE BIRCH, dissenting.\n\nI would not.");
  expect(parts.map(({ text }) => text)).toEqual(["We affirm.", "I would not."]);
});
