import { expect, test } from "vitest";
import example from "@/lib/analyses/judge-names/example";
import { docket, runOn } from "./run";

const VERMONT = "U.S. District Court for the District of Vermont";
const SERVICE = `nid,Judge Name,Court Name,Commission Date,Termination Date
1,"Wills, Carla Johnson",U.S. Court of Appeals for the Fourth Circuit,1992-03-02,2013-11-02
2,"Verano, Paul Kent III",${VERMONT},2011-02-08,
3,"Quill, Hugo Nathan",${VERMONT},1983-06-09,2008-07-31
4,"Quill, Hugo Nathan, Jr.",${VERMONT},2008-08-01,
5,"Tanabe, Greta Emi",${VERMONT},2010-12-22,
6,"Roth, Margaret Ann",${VERMONT},2001-01-01,
7,"Roth, Dev",${VERMONT},2001-01-01,
`;
const signed = (...names: string[]) => names.map((name) => `ORDER. Signed by ${name} on 1/2/2016.`);
const link = (lines: string[], roster = [SERVICE], corrections: string[] = []) =>
  runOn({ dockets: [lines.join("\n")], roster, corrections });

test("court and dates of service tell namesakes apart", async () => {
  const { judgeOf } = await link([
    docket("new", signed("Judge Hugo N. Quill", "Judge P.K. Verano, III")),
    docket("old", signed("Judge Hugo N. Quill"), { date: "1999-01-01" }),
    docket("far", signed("Magistrate Judge Carla M. Wills", "Magistrate Judge Greta Tanabe"), {
      court: "njd",
      date: "2012-01-01",
    }),
  ]);
  expect([judgeOf("Hugo N. Quill", "new")?.fjcId, judgeOf("Hugo N. Quill", "old")?.fjcId]).toEqual([
    "4",
    "3",
  ]);
  expect(judgeOf("P.K. Verano, III")).toMatchObject({
    fjcId: "2",
    rosterReason: expect.stringContaining("sat in vtd"),
  });
  for (const name of ["Carla M. Wills", "Greta Tanabe"])
    expect(judgeOf(name)).toMatchObject({ fjcId: null, kind: "magistrate" });
});

test("a magistrate who becomes a district judge is one person, with or without a roster", async () => {
  const lines = [
    docket("early", signed("Magistrate Judge Greta E. Tanabe", "Magistrate Judge Tanabe"), {
      date: "2004-01-01",
    }),
    docket("late", signed("District Judge Greta Tanabe")),
  ];
  expect((await link(lines)).judges).toMatchObject([
    { fjcId: "5", kind: "article-iii", mentions: 3 },
  ]);
  expect((await link(lines, [])).judges).toMatchObject([
    { fjcId: null, kind: "article-iii", mentions: 3 },
  ]);
  expect((await link(lines.slice(0, 1))).judges).toMatchObject([
    { fjcId: "5", kind: "magistrate" },
  ]);
});

test("a surname that fits two judges is unresolved, unless its case or its title settles it", async () => {
  const lines = [
    docket(
      "both",
      signed(
        "Judge Alma Stone",
        "Magistrate Judge Boris Stone",
        "Judge Stone",
        "Magistrate Judge STONE",
      ),
    ),
    docket("one", signed("Judge Alma Stone", "Judge Stone")),
    docket("none", signed("Judge Stone", "Judge Roth")),
  ];
  const { judgeOf } = await link(lines);
  expect([judgeOf("Stone", "both"), judgeOf("Stone", "none"), judgeOf("Roth")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect([judgeOf("Stone", "one")?.name, judgeOf("STONE")?.name]).toEqual([
    "Alma Stone",
    "Boris Stone",
  ]);
});

test("initials, nicknames and slips are joined, and different middle names are not", async () => {
  const names = [
    "Margaret A. Roth",
    "M. A. Roth",
    "Daisy Roth",
    "Margaret A. Roht",
    "Ian B. Fox",
    "Ian C. Fox",
  ];
  const lines = names.map((name) => docket(name, signed(`Judge ${name}`)));
  const { judges } = await link(lines, [
    SERVICE,
    "name1,relationship,name2\nmargaret,has_nickname,daisy",
  ]);
  expect(judges.map(({ fjcId, mentions }) => [fjcId, mentions])).toEqual([
    ["6", 4],
    [null, 1],
    [null, 1],
  ]);
});

test("a list of names alone, or of magistrates, serves as a roster", async () => {
  const people =
    "nid,Last Name,First Name,Middle Name,Suffix,Birth Year,Death Year\n8,Abara,Ines, , ,1850,1920\n9,Abara,Ines,Mae, ,1960,";
  const magistrates =
    "JUDGE_ID,NAME_FIRST,NAME_MIDDLE,NAME_LAST,NICKNAME\nmag-1,David,Sims,Crane,Buddy";
  const { judgeOf } = await link(
    [docket("a", signed("Judge Ines Abara", "Judge Buddy Crane"))],
    [people, magistrates],
  );
  expect(judgeOf("Ines Abara")?.fjcId).toBe("9");
  expect(judgeOf("Buddy Crane")).toMatchObject({
    listId: "mag-1",
    kind: "magistrate",
    fjcId: null,
  });
});

test("a visitor is one judge across courts, and two magistrates of one name are two", async () => {
  const lines = ["vtd", "azd"].map((court) =>
    docket(court, signed("Judge Celia R. Marsh"), {
      court,
      referredTo: "Magistrate Judge John Lee",
    }),
  );
  expect((await link(lines, [])).judges.map(({ courts }) => courts.length)).toEqual([2, 1, 1]);
});

test("corrections split and merge, in order", async () => {
  const lines = [docket("a", signed("Judge Ann B. Cole", "Judge Ann Cole", "Judge Ann Dunn"))];
  const corrections =
    "action,court,spelling,into court,into spelling\nsplit,vtd,Ann Cole,,\nmerge,vtd,Ann Dunn,vtd,ANN COLE";
  const { judgeOf, judges } = await link(lines, [], [corrections]);
  expect(judges).toHaveLength(2);
  expect(judgeOf("Ann Dunn")).toBe(judgeOf("Ann Cole"));
});

test("an order goes to the judge who made it, not to one whom it mentions", async () => {
  const texts = [
    "ORDER adopting the report of Magistrate Judge Al Roth. Hearing set before Judge Ann Cole. Signed by Judge Bo Dunn on 1/2/2016.",
    "Judge Ann Cole: ELECTRONIC ORDER entered denying as moot 2 Motion to proceed in forma pauperis.",
    "ORDER by Magistrate Judge Al Roth: the motion to proceed IFP is GRANTED and the motion for counsel is DENIED.",
    "ORDER denying 4 Motion for Leave to Proceed in forma pauperis; granting 5 Motion to Amend.",
    "MOTION for an order granting leave to proceed in forma pauperis, referred to Judge Ann Cole.",
  ];
  const { orders, judgeOf, attribution } = await link(
    [docket("a", texts, { assignedTo: "Ann Cole" })],
    [],
  );
  expect(orders.map(({ judgeId, differs, feeWaiver }) => [judgeId, differs, feeWaiver])).toEqual([
    [judgeOf("Bo Dunn")!.id, true, undefined],
    [judgeOf("Ann Cole")!.id, false, "moot"],
    [judgeOf("Al Roth")!.id, true, "granted"],
    [null, null, "denied"],
  ]);
  expect(attribution.all).toEqual({ orders: 4, compared: 3, differing: 2, rate: 2 / 3 });
});

test("the example gives what was planted, and its page's files hold every name", async () => {
  const [dockets, roster] = example().files.map(({ text }) => [text]);
  const { judges, feeWaivers, findings, mentions } = await runOn({ dockets, roster });
  expect(judges.map(({ fjcId }) => fjcId).sort()).toEqual(["1", "2", "4", "5", null, null]);
  expect(feeWaivers.magistrate).toMatchObject({ orders: 24, rate: 1 });
  const shown = [];
  for await (const { name, value } of findings.attachments!()) {
    if (name === "directory.json") continue;
    for (const { text, names } of value as { text: string; names: number[][] }[])
      shown.push(...names.map(([start, end]) => text.slice(start, end)));
  }
  expect(shown).toEqual(mentions.filter(({ entry }) => entry !== null).map(({ text }) => text));
});
