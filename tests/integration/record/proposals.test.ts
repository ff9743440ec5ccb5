import { afterEach, expect, test, vi } from "vitest";
import { sumOf } from "@/lib/fees/ledger/ledger";
import { submitBallot } from "@/lib/server/ballots/submit-ballot";
import { database } from "@/lib/server/database/client";
import { excludeRatings } from "@/lib/server/findings/exclude-ratings";
import { previewExclusion } from "@/lib/server/findings/preview-exclusion";
import { adjustAward, withdrawAdjustment } from "@/lib/server/ledger/adjust-award";
import { importLodestar } from "@/lib/server/ledger/import-lodestar";
import { readLedger } from "@/lib/server/ledger/read-ledger";
import { saveAmounts } from "@/lib/server/ledger/save-amounts";
import { reopenRating } from "@/lib/server/matters/reopen-rating";
import { enterObjection } from "@/lib/server/objections/file-objection";
import { ruleOnObjection } from "@/lib/server/objections/rule-on-objection";
import { draftProposal } from "@/lib/server/proposals/draft-proposal";
import { makeDistribution } from "@/lib/server/proposals/make-distribution";
import { makeFinal } from "@/lib/server/proposals/make-final";
import { proposeAllocation } from "@/lib/server/proposals/propose-allocation";
import { sourceFromText } from "@/lib/tables/source";
import { useDatabase } from "../../support/database";
import { TINY_PDF } from "../../support/documents";
import { agreeingRatings, type TestMatter } from "../../support/matters";
import { finishRuns, object, propose, quickMatter, verifiedRecord } from "./helpers";

useDatabase();
afterEach(() => void vi.useRealTimers());

const fix = (cents: number) => ({ kind: "fixed", cents, reason: "For cause." }) as const;

async function save(matter: TestMatter, typed: object, version = 0) {
  const blank = { reserve: "", expenses: [], capital: [], paid: [] };
  const firmIds = matter.firms.map(({ id }) => id);
  await saveAmounts(await matter.as("ledger.edit", matter.staff), {
    version,
    firmIds,
    ...blank,
    ...typed,
  });
}

async function finalize(matter: TestMatter, number: number, early = true) {
  await makeFinal(await matter.as("matter.decide"), { number, authority: "By order.", early });
}

test("a matter goes through an objection and a revision to final, and each record verifies", async () => {
  const matter = await quickMatter({ stage: "closed" });
  await save(matter, {
    reserve: "$10 million",
    expenses: ["$1,250,000.00"],
    paid: ["", "-", "500"],
  });
  await propose(matter);
  const first = await verifiedRecord(matter);
  expect(sumOf(first.awards.lines, (line) => line.awardCents)).toBe(88_750_000_00);
  expect(await database().mail.count({ where: { matterId: matter.id, kind: "proposal" } })).toBe(7);

  await object(matter, 5);
  await expect(finalize(matter, 1)).rejects.toThrow(/awaits a ruling/);
  const ruling = { number: 1, outcome: "sustained", text: "It is right." } as const;
  await ruleOnObjection(await matter.as("matter.decide"), ruling);
  await expect(ruleOnObjection(await matter.as("matter.decide"), ruling)).rejects.toThrow(
    /already/,
  );

  await adjustAward(await matter.as("award.adjust"), matter.firms[5].id, fix(9_000_000_00));
  expect((await verifiedRecord(matter)).awards).toEqual(first.awards);
  await expect(finalize(matter, 1)).rejects.toThrow(/changed since the proposal/);
  await expect(propose(matter, "")).rejects.toThrow(/needs a written reason/);
  await propose(matter, "To follow the ruling.", 1);
  await expect(finalize(matter, 1)).rejects.toThrow(/not the proposal now/);
  await expect(finalize(matter, 2, false)).rejects.toThrow(/Firms may object until/);
  await finalize(matter, 2);

  const distribute = async (number: number, cents: number) =>
    makeDistribution(await matter.as("distribution.make"), { number, cents, reason: "Ordered." });
  const race = await Promise.allSettled([distribute(1, 8_875_000_00), distribute(1, 8_875_000_00)]);
  expect(race.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expect(distribute(2, 1_125_000_01)).rejects.toThrow(/Only \$1,125,000.00 is left/);
  await expect(save(matter, {}, 1)).rejects.toThrow(/wrong-stage/);

  const last = await verifiedRecord(matter);
  expect(last.awards.lines[5]).toMatchObject({
    awardCents: 9_000_000_00,
    formulaCents: first.awards.lines[5].awardCents,
  });
  expect(last.distributions[0].parts[5].cents).toBe(900_000_00);
  expect(last.proposals[1].objectionsCloseAt).toBe(last.proposals[0].objectionsCloseAt);
  expect(last.audit.slice(0, first.audit.length)).toEqual(first.audit);
});

test("a firm that nobody rates is paid a fixed award outside the formula", async () => {
  const ratingSet = agreeingRatings(7);
  ratingSet.ratings = ratingSet.ratings.filter(({ rated }) => rated !== "Firm G");
  const matter = await quickMatter({ stage: "rating", ratingSet });
  await expect(matter.advanceTo("closed")).rejects.toThrow(/Firm G/);
  await adjustAward(await matter.as("award.adjust"), matter.firms[6].id, fix(700_00));
  expect((await readLedger(await matter.as("matter.oversee"))).awards).toBeUndefined();
  await matter.advanceTo("proposed");
  const { awards, outsideFormula } = await verifiedRecord(matter);
  expect(outsideFormula).toEqual([matter.firms[6].id]);
  expect(awards.lines[6]).toMatchObject({ formulaCents: null, awardCents: 700_00 });
  expect(awards.formulaCents).toBe(100_000_000_00 - 700_00);
});

test("the record follows an exclusion, and a ballot admitted on reopening", async () => {
  const ratingSet = agreeingRatings(7);
  const late = ratingSet.ratings.filter(({ rater }) => rater === "Firm G");
  ratingSet.ratings = ratingSet.ratings.filter((rating) => !late.includes(rating));
  const matter = await quickMatter({ stage: "proposed", ratingSet });
  const [a, b] = matter.firms;
  const first = await verifiedRecord(matter);

  const previewId = await previewExclusion(await matter.as("matter.decide"), null, [
    { raterId: a.id, ratedId: b.id },
  ]);
  await finishRuns(matter.id);
  await excludeRatings(await matter.as("matter.decide"), {
    previewId,
    reason: "A favour.",
    warned: true,
  });
  await finishRuns(matter.id);
  await expect(finalize(matter, 1)).rejects.toThrow(/changed since the proposal/);

  await reopenRating(await matter.as("matter.decide"), "One is missing.", null);
  const ballot = late.map(({ score }, index) => ({
    ratedId: matter.firms[index].id,
    score,
    reason: "Seen.",
  }));
  await submitBallot(await matter.as("ballot.cast", matter.firms[6].email), ballot, null);
  await matter.advanceTo("final");

  const last = await verifiedRecord(matter);
  expect(last.seed).toBe(first.seed);
  expect([last.ballots.length, last.exclusions.length, last.proposals.length]).toEqual([7, 1, 2]);
  expect(last.awards).not.toEqual(first.awards);
});

test("the ledger refuses what it cannot carry, and keeps nothing of it", async () => {
  const matter = await quickMatter({ stage: "closed" });
  const [adjusting, { id }] = [await matter.as("award.adjust"), matter.firms[5]];
  await expect(save(matter, { capital: ["", "ten"] })).rejects.toThrow(/Capital of Firm B: "ten"/);
  await expect(save(matter, { reserve: "100,000,000" })).rejects.toThrow(/leaves nothing/);
  await expect(save(matter, { paid: ["100,000,000.01"] })).rejects.toThrow(/more than the fund/);
  await expect(adjustAward(adjusting, id, fix(100_000_000_01))).rejects.toThrow(/more than/);
  await expect(
    adjustAward(adjusting, id, { ...fix(-50_000_000_00), kind: "adjusted" }),
  ).rejects.toThrow(/cannot be lowered/);
  const hours = sourceFromText("hours.csv", "Firm,Hours,Rate\nFirm A,10,500\nFirm Z,1,1");
  await expect(importLodestar(await matter.as("ledger.edit"), hours, {})).rejects.toThrow(/row 3/);
  expect(await database().ledgerLine.count({ where: { matterId: matter.id } })).toBe(0);

  const { digest } = (await draftProposal(database(), matter.id)).content!;
  const proposeAsSeen = async () =>
    proposeAllocation(await matter.as("matter.decide"), { digest, days: 21, reason: "" });
  await adjustAward(adjusting, id, fix(1));
  await expect(proposeAsSeen()).rejects.toThrow(/changed after you opened/);
  await withdrawAdjustment(adjusting, id);
  await save(matter, {});
  await expect(save(matter, { reserve: "5" })).rejects.toThrow(/changed after you opened/);
  await proposeAsSeen();
  await expect(database().proposal.updateMany({ data: { reason: "Other." } })).rejects.toThrow(
    /not allowed/,
  );
});

test("an objection needs whole PDFs and must be in time, unless the master enters it", async () => {
  const matter = await quickMatter({ stage: "proposed" });
  await expect(object(matter, 0, [new File(["<html>"], "a.pdf")])).rejects.toThrow(
    /"a.pdf" is not a PDF/,
  );
  await expect(object(matter, 0, [new File([TINY_PDF.subarray(0, 20)], "a.pdf")])).rejects.toThrow(
    /cut short/,
  );
  await expect(object(matter, 0, Array(11).fill(new File([TINY_PDF], "a.pdf")))).rejects.toThrow(
    /up to 10/,
  );

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 25 * 86_400_000 });
  await expect(object(matter, 0)).rejects.toThrow(/time to object ended/);
  await enterObjection(await matter.as("matter.decide"), matter.firms[0].id, {
    text: "Late.",
    attachments: [],
  });
  await ruleOnObjection(await matter.as("matter.decide"), {
    number: 1,
    outcome: "overruled",
    text: "No.",
  });
  await finalize(matter, 1, false);
  expect((await verifiedRecord(matter)).objections).toMatchObject([
    { firm: "Firm A", ruling: { outcome: "overruled" } },
  ]);
});
