import { beforeAll, expect, test } from "vitest";
import { unsealAccount } from "@/lib/server/awards/unseal-account";
import { database } from "@/lib/server/database/client";
import {
  getOrder,
  getOwnStatement,
  getPublished,
  getSealed,
} from "@/lib/server/documents/get-documents";
import { setRules } from "@/lib/server/matters/set-rules";
import { readAttachment, readObjections } from "@/lib/server/objections/read-objections";
import { ruleOnObjection } from "@/lib/server/objections/rule-on-objection";
import { useDatabase } from "../../support/database";
import { TINY_PDF, wordText } from "../../support/documents";
import { agreeingRatings, type TestMatter } from "../../support/matters";
import { downloaded, object, quickMatter } from "./helpers";

useDatabase();

const PLANTED = 123.4567;
const LATEST = { recordNumber: null, firmId: null };
const text = async (request: Parameters<typeof downloaded>[0]) =>
  wordText(await downloaded(request));

let matter: TestMatter;
beforeAll(async () => {
  const ratingSet = agreeingRatings();
  ratingSet.ratings.find(({ rater, rated }) => rater === "Firm A" && rated === "Firm B")!.score =
    PLANTED;
  matter = await quickMatter({ stage: "proposed", disclosure: "confidential", ratingSet });
  await object(matter, 0);
  await ruleOnObjection(await matter.as("matter.decide"), {
    number: 1,
    outcome: "overruled",
    text: "SECRET REASONS",
  });
});

test("another firm gets no confidential score, objection or ruling", async () => {
  const reader = await matter.as("proposal.view", matter.firms[1].email);
  const seen = [
    await text(getPublished(reader, "public-edition.docx")),
    await text(getOwnStatement(await matter.as("award.view", matter.firms[1].email), "docx")),
    String(await downloaded(getPublished(reader, "ledger.csv"))),
    JSON.stringify(await readObjections(reader)),
  ].join();
  expect(seen).toContain("Overruled");
  expect(seen).not.toMatch(/123\.4567|SECRET|A\.pdf/);
  expect(await readAttachment(reader, 1, 1)).toBeNull();
  const sealed = [
    "report.pdf",
    "record.json",
    "workbook.xlsx",
    "sealed-appendix.pdf",
    "statement.pdf",
    "public-edition.xlsx",
  ];
  for (const file of sealed) expect(await getPublished(reader, file)).toEqual({ status: "hidden" });
});

test("the objector and the court get them, and the look is logged", async () => {
  const looks = () =>
    database().auditEntry.count({ where: { matterId: matter.id, action: "sealed.viewed" } });
  const before = await looks();
  for (const email of [matter.firms[0].email, matter.judge]) {
    const reader = await matter.as("proposal.view", email);
    expect(JSON.stringify(await readObjections(reader))).toMatch(/SECRET GROUNDS.*SECRET REASONS/);
    expect(Buffer.from((await readAttachment(reader, 1, 1))!.bytes)).toEqual(TINY_PDF);
  }
  expect(await looks()).toBe(before + 4);
  const judge = await matter.as("results.view", matter.judge);
  expect(await text(getSealed(judge, "sealed-appendix.docx", LATEST))).toContain(String(PLANTED));
  expect(await text(getSealed(judge, "report.docx", LATEST))).toContain("SECRET REASONS");
  expect(await text(getSealed(judge, "report.docx", { ...LATEST, recordNumber: "1" }))).toContain(
    "No objection has been filed",
  );
});

test("a protective order opens one firm's statement, and no other's", async () => {
  const statement = async (firm: number) =>
    text(getOwnStatement(await matter.as("award.view", matter.firms[firm].email), "docx"));
  await unsealAccount(await matter.as("award.unseal"), matter.firms[1].id, "Order 12");
  expect(await statement(1)).toContain(String(PLANTED));
  expect(await statement(2)).toContain("Ballots are confidential");
});

test("firms get the whole report and every objection only while disclosure is open", async () => {
  const open = await quickMatter({ stage: "proposed" });
  await object(open, 0);
  const reader = () => open.as("proposal.view", open.firms[2].email);
  expect(await text(getPublished(await reader(), "report.docx"))).toContain("SECRET GROUNDS");
  expect(await readAttachment(await reader(), 1, 1)).not.toBeNull();

  await setRules(await open.as("matter.describe"), { disclosure: "confidential" }, "By order.");
  expect(await getPublished(await reader(), "report.docx")).toEqual({ status: "hidden" });
  expect(await text(getPublished(await reader(), "public-edition.docx"))).not.toContain("SECRET");
});

test("the order can be had in a draft, is rendered once, and follows the rules", async () => {
  const draft = await quickMatter({});
  const order = async () => downloaded(getOrder(await draft.as("matter.view"), "docx"));
  const first = await order();
  expect(await order()).toEqual(first);
  await setRules(await draft.as("matter.describe"), { method: "impartial" }, "");
  expect(wordText(first)).toContain("Least pairwise error");
  expect(wordText(await order())).toContain("Impartial");
  expect(await database().document.count({ where: { matterId: draft.id } })).toBe(2);

  const stranger = { recordNumber: null, firmId: draft.firms[0].id };
  expect(await getSealed(await matter.as("results.view"), "statement.pdf", stranger)).toEqual({
    status: "hidden",
  });
});
