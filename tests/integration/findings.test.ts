import { expect, test } from "vitest";
import { database } from "@/lib/server/database/client";
import { answerQuestion, recordAnswer } from "@/lib/server/findings/answer-question";
import { dismissFinding } from "@/lib/server/findings/dismiss-finding";
import { excludeRatings } from "@/lib/server/findings/exclude-ratings";
import { findingBlockers } from "@/lib/server/findings/finding-blockers";
import { liftExclusion } from "@/lib/server/findings/lift-exclusion";
import { ownExclusion, ownQuestions } from "@/lib/server/findings/own-questions";
import { previewExclusion } from "@/lib/server/findings/preview-exclusion";
import { putFinding } from "@/lib/server/findings/put-finding";
import { readBiasCheck, readChecks } from "@/lib/server/findings/read-checks";
import { readPreview } from "@/lib/server/findings/read-preview";
import { settledFindings } from "@/lib/server/findings/settled-findings";
import { startBiasCheck, startCollusionCheck } from "@/lib/server/findings/start-checks";
import { writeLines } from "@/lib/server/ledger/working-ledger";
import { currentAllocationRun } from "@/lib/server/runs/allocation-runs";
import { sourceFromText } from "@/lib/tables/source";
import { useDatabase } from "../support/database";
import { buildMatter } from "../support/matters";
import { ratingsWithRing } from "../support/rough-matters";
import { doRunsHere } from "../support/runs";
import { makeUser } from "../support/users";

useDatabase();

async function closedMatter(ratingSet = ratingsWithRing()) {
  const matter = await buildMatter({ stage: "closed", ratingSet, method: "pairwise" });
  const decide = () => matter.as("matter.decide");
  const [finding] = (await readChecks(await matter.as("checks.view"))).findings;
  async function preview(exclusions, key = finding.key) {
    const id = await previewExclusion(await decide(), key, exclusions);
    await doRunsHere(matter.id);
    return id;
  }
  const exclude = async (previewId, warned = false) =>
    excludeRatings(await decide(), { previewId, reason: "They agreed on scores.", warned });
  return { ...matter, finding, decide, preview, exclude };
}

test("a firm sees only its own ratings in a question, and answers once", async () => {
  const { finding, firms, decide, as, id, ballotOf } = await closedMatter();
  const [first, second, , outsider] = firms;
  expect(finding.detail.firms).toEqual(["Firm A", "Firm B", "Firm C"]);
  await putFinding(await decide(), {
    key: finding.key,
    raterIds: [first.id, second.id, outsider.id],
    text: "Why?",
  });

  const [question] = await ownQuestions(await as("questions.view", first.email));
  expect(question).toEqual({
    id: expect.any(String),
    text: "Why?",
    askedAt: expect.any(Date),
    answer: null,
    answeredAt: null,
    answerRecorded: false,
    isSettled: false,
    wasExcluded: false,
    ratings: expect.arrayContaining([{ rated: "Firm B", score: ballotOf("Firm A")[0].score }]),
  });
  expect(question.ratings).toHaveLength(2);
  expect(await ownQuestions(await as("questions.view", outsider.email))).toEqual([]);
  const mail = await database().mail.findMany({ where: { matterId: id, kind: "question" } });
  expect(mail.map(({ to }) => to).sort()).toEqual([first.email, second.email].sort());

  const answer = async ({ email }) =>
    answerQuestion(await as("questions.answer", email), {
      questionId: question.id,
      answer: "We tried the case together.",
    });
  await expect(answer(second)).rejects.toThrow("not found");
  await answer(first);
  await expect(
    recordAnswer(await decide(), { questionId: question.id, answer: "Other words." }),
  ).rejects.toThrow("just been answered");
  await dismissFinding(await decide(), finding.key, "They worked side by side.");
  const [settled] = await settledFindings(database(), id);
  expect(settled.answers).toContainEqual({
    rater: "Firm A",
    question: "Why?",
    answer: "We tried the case together.",
  });
});

test("an open finding blocks the proposal, and stays dismissed when an admin runs the check again", async () => {
  const { finding, decide, as, id, advanceTo } = await closedMatter();
  await expect(advanceTo("proposed")).rejects.toThrow("1 finding to settle");
  await dismissFinding(await decide(), finding.key, "They worked side by side.");
  await expect(dismissFinding(await decide(), finding.key, "Again.")).rejects.toThrow(
    "already been settled",
  );
  await startCollusionCheck(await as("checks.run", await makeUser({ isAdmin: true })));
  await doRunsHere(id);
  expect(await findingBlockers(database(), id)).toEqual([]);
});

test("an exclusion gives the previewed awards in a new run, and deletes nothing", async () => {
  const { finding, preview, exclude, as, id, advanceTo } = await closedMatter();
  const ballots = await database().ballot.findMany({ where: { matterId: id } });
  const unfinished = await previewExclusion(
    await as("matter.decide"),
    finding.key,
    finding.detail.ratingIds,
  );
  await expect(exclude(unfinished)).rejects.toThrow("Preview the exclusion first");
  const previewId = await preview(finding.detail.ratingIds);
  const { changes } = (await readPreview(await as("results.view"), previewId)).effect;
  expect(
    changes.map(({ beforeCents, afterCents }) => afterCents < beforeCents).slice(0, 4),
  ).toEqual([true, true, true, false]);

  await exclude(previewId);
  expect(await findingBlockers(database(), id)).toMatchObject([
    { message: "The collusion check is still under way." },
  ]);
  await expect(exclude(previewId)).rejects.toThrow("changed since this preview");
  await doRunsHere(id);
  const { allocation } = await currentAllocationRun(database(), id);
  expect(allocation.firms.map(({ awardCents }) => awardCents)).toEqual(
    changes.map(({ afterCents }) => afterCents),
  );
  expect(await database().ballot.findMany({ where: { matterId: id } })).toEqual(ballots);
  expect((await readChecks(await as("checks.view"))).findings).toMatchObject([
    { outcome: "excluded" },
  ]);
  const log = await database().auditEntry.findMany({
    where: { matterId: id, action: "ratings.excluded" },
  });
  expect(log).toMatchObject([
    { detail: expect.stringContaining("0 ballots and 6 single ratings") },
  ]);
  await advanceTo("proposed");
});

test("an exclusion after a proposal needs the warning to be read, and keeps the earlier decision", async () => {
  const { finding, firms, decide, preview, exclude, advanceTo, id } = await closedMatter();
  await dismissFinding(await decide(), finding.key, "They worked side by side.");
  await advanceTo("proposed");
  const previewId = await preview([
    { raterId: firms[0].id, ratedId: null },
    ...finding.detail.ratingIds.slice(0, 2),
  ]);
  await expect(exclude(previewId)).rejects.toThrow("can work out what the excluded ratings said");
  await exclude(previewId, true);
  expect(await database().exclusion.findMany({ where: { matterId: id } })).toMatchObject([
    { ratedId: null },
  ]);
  expect((await settledFindings(database(), id))[0].reason).toContain(
    "(dismissed): They worked side by side.",
  );
});

test("an exclusion that would unlink a firm waits for a fixed award", async () => {
  const ring = ratingsWithRing();
  const { firms, preview, as, id } = await closedMatter({
    ...ring,
    firms: [...ring.firms, "Firm K"],
    ratings: [...ring.ratings, { rater: "Firm A", rated: "Firm K", score: 2000 }],
  });
  const ballot = [{ raterId: firms[0].id, ratedId: null }];
  await expect(preview(ballot)).rejects.toThrow(
    /links Firm K .* neutral's ballot .* fix the award/,
  );
  await expect(preview([{ raterId: firms[1].id, ratedId: firms[10].id }], null)).rejects.toThrow(
    "was given and still counts",
  );

  const fields = {
    adjustmentKind: "fixed",
    adjustmentCents: 500_000,
    adjustmentReason: "Local counsel.",
  };
  await writeLines(database(), id, [{ firmId: firms[10].id, fields }]);
  const { changes } = (await readPreview(await as("results.view"), await preview(ballot))).effect;
  expect(changes[10]).toEqual({ name: "Firm K", beforeCents: 500_000, afterCents: 500_000 });
});

test("a rater is told of an exclusion on other grounds, and lifting it restores the awards", async () => {
  const { firms, preview, exclude, decide, as, id } = await closedMatter();
  const { email, id: raterId } = firms[5];
  const awards = async () => (await currentAllocationRun(database(), id)).allocation.firms;
  const told = async () => ownExclusion(await as("questions.view", email));
  const before = await awards();
  await exclude(await preview([{ raterId, ratedId: null }], null));
  expect(await told()).toBe("ballot");

  const { id: exclusionId } = await database().exclusion.findFirst({ where: { matterId: id } });
  const lift = async () =>
    liftExclusion(await decide(), { exclusionId, reason: "Objection sustained.", warned: false });
  await lift();
  await expect(lift()).rejects.toThrow("no longer stands");
  await doRunsHere(id);
  expect(await awards()).toEqual(before);
  expect(await told()).toBe("lifted");
  expect((await readChecks(await as("checks.view"))).exclusions).toMatchObject([
    { liftReason: "Objection sustained." },
  ]);
  expect(
    await database().mail.findMany({ where: { matterId: id, kind: "exclusion" } }),
  ).toMatchObject([{ to: email }, { to: email }]);
});

test("a finding stays settled when one of its firms is renamed", async () => {
  const { finding, firms, decide, as, id } = await closedMatter();
  await dismissFinding(await decide(), finding.key, "They worked side by side.");
  await database().participant.update({
    where: { id: firms[0].id },
    data: { name: "Zed", nameKey: "zed" },
  });
  expect(await readChecks(await as("checks.view"))).toMatchObject({
    check: null,
    findings: [{ outcome: "dismissed" }],
  });
  await startCollusionCheck(await as("checks.run"));
  await doRunsHere(id);
  expect(await findingBlockers(database(), id)).toEqual([]);
});

test("the bias check reads attributes and the ledger's hours", async () => {
  const { firms, as, id } = await closedMatter();
  await writeLines(
    database(),
    id,
    firms.map((firm, index) => ({
      firmId: firm.id,
      fields: { hours: 1, lodestarCents: 1000 * (12 - index) },
    })),
  );
  const table = [
    "Firm,Side",
    ...firms.map(({ name }, index) => `${name},${index < 3 ? "in" : "out"}`),
  ].join("\n");
  await startBiasCheck(await as("results.run"), sourceFromText("sides.csv", table), {});
  await doRunsHere(id);
  const { check } = (await readBiasCheck(await as("checks.view"))).done;
  expect(check.groups).toMatchObject([{ attribute: "Side", verdict: "above" }]);
  expect(check.sizes).toMatchObject([{ neutral: null, firms: 10 }]);
});
