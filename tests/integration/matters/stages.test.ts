import { expect, test } from "vitest";
import { findBrokenLink } from "@/lib/fees/audit-chain";
import { matterSeed } from "@/lib/fees/receipts";
import { auditChain } from "@/lib/server/audit/read-audit-log";
import { saveCells } from "@/lib/server/ballots/save-cells";
import { submitBallot } from "@/lib/server/ballots/submit-ballot";
import { database } from "@/lib/server/database/client";
import { adjustAward } from "@/lib/server/ledger/adjust-award";
import { addParticipants } from "@/lib/server/matters/add-participants";
import { proposalBlockers } from "@/lib/server/matters/blockers";
import { closeRating } from "@/lib/server/matters/close-rating";
import { editParticipant, strikeParticipant } from "@/lib/server/matters/edit-participant";
import { letThinAwardsStand } from "@/lib/server/matters/let-thin-award-stand";
import { protocolVersions } from "@/lib/server/matters/protocol";
import { reopenRating } from "@/lib/server/matters/reopen-rating";
import { readRoster } from "@/lib/server/matters/roster";
import { setRules } from "@/lib/server/matters/set-rules";
import { allocationRun } from "@/lib/server/runs/allocation-runs";
import { useDatabase } from "../../support/database";
import { agreeingRatings, buildMatter } from "../../support/matters";
import { doRunsHere } from "../../support/runs";

useDatabase();

const stored = (id) => database().matter.findUniqueOrThrow({ where: { id } });
const blockersOf = async (id) =>
  (await proposalBlockers(database(), id)).map(({ message }) => message).join(" ");

test("a frozen protocol changes only by the master, with a reason that firms are sent", async () => {
  const { id, as, staff, firms } = await buildMatter({ stage: "rating" });
  const rules = { method: "impartial" } as const;
  await expect(setRules(await as("matter.describe"), rules, "")).rejects.toThrow("written reason");
  await expect(setRules(await as("matter.describe", staff), rules, "Why not")).rejects.toThrow(
    "special master",
  );
  await setRules(await as("matter.describe"), rules, "By stipulation.");

  const versions = await protocolVersions(database(), id);
  expect(versions.map(({ protocol, reason }) => [protocol.method, reason])).toEqual([
    ["robust", null],
    ["impartial", "By stipulation."],
  ]);
  const { body } = await database().mail.findFirstOrThrow({
    where: { to: firms[3].email, kind: "amendment" },
  });
  expect(body).toContain("By stipulation.");
});

test("ballots given in confidence can't be opened, and four firms can't be confidential", async () => {
  const matter = await buildMatter({ stage: "rating", disclosure: "confidential" });
  await matter.submitMissingBallots();
  await expect(
    setRules(await matter.as("matter.describe"), { disclosure: "open" }, "Why not"),
  ).rejects.toThrow("in confidence");
  await expect(
    buildMatter({ stage: "rating", disclosure: "confidential", ratingSet: agreeingRatings(4) }),
  ).rejects.toThrow("fewer than five");
});

test("a name corrected during the rating keeps its ballots", async () => {
  const matter = await buildMatter({ stage: "rating", method: "pairwise" });
  await matter.submitMissingBallots();
  await editParticipant(await matter.as("matter.describe"), {
    participantId: matter.firms[0].id,
    name: "Firm Z",
    reason: "Misspelt.",
  });
  await matter.advanceTo("closed");
  const { result } = await database().run.findFirstOrThrow({
    where: { matterId: matter.id, kind: "allocation" },
  });
  expect(result.firms[0]).toMatchObject({ name: "Firm Z", share: expect.closeTo(6 / 21, 1) });
});

test("closing is refused while a firm is unrated, and no ballot slips in behind it", async () => {
  const matter = await buildMatter({ stage: "rating", method: "pairwise" });
  await expect(closeRating(await matter.as("matter.close"), "")).rejects.toThrow("written reason");
  await expect(closeRating(await matter.as("matter.close"), "Enough.")).rejects.toMatchObject({
    code: "blocked",
  });
  expect(await protocolVersions(database(), matter.id)).toHaveLength(1);

  const grantFromBefore = await matter.as("ballot.cast", matter.firms[0].email);
  await matter.advanceTo("closed");
  await expect(submitBallot(grantFromBefore, matter.ballotOf("Firm A"), null)).rejects.toThrow(
    "moved on",
  );
});

test("reopening admits a neutral's ballot, keeps the others locked, and keeps the seed", async () => {
  const matter = await buildMatter({
    stage: "closed",
    method: "pairwise",
    ratingSet: agreeingRatings(4),
  });
  const { id, as, firms } = matter;
  const { seed, seedReceipts } = await stored(id);
  expect(Number(seed)).toBe(
    matterSeed((await protocolVersions(database(), id))[0].protocol, seedReceipts),
  );
  expect(await blockersOf(id)).toContain("4 firms have fewer than four raters");

  await addParticipants(
    await as("matter.describe"),
    "neutral",
    [{ name: "Expert", weight: 2 }],
    "Thin coverage.",
  );
  await reopenRating(await as("matter.decide"), "For the expert's ballot.", null);
  const { receipt } = await database().ballot.findFirstOrThrow({ where: { raterId: firms[0].id } });
  await expect(
    submitBallot(await as("ballot.cast", firms[0].email), matter.ballotOf("Firm A"), receipt),
  ).rejects.toThrow("locked");
  const raterId = (await readRoster(database(), id)).neutrals[0].id;
  const cells = firms.map((firm, index) => ({
    raterId,
    ratedId: firm.id,
    score: 4 - index,
    was: null,
  }));
  await saveCells(await as("ballots.enter"), cells);
  await closeRating(await as("matter.close"), "");
  expect(await blockersOf(id)).toContain("have not been computed");
  await doRunsHere(id);

  expect(await blockersOf(id)).toBe("");
  const runs = await database().run.findMany({ where: { matterId: id, kind: "allocation" } });
  expect(runs.map((run) => run.seed)).toEqual([seed, seed]);
  expect(await database().ballot.count({ where: { raterId, source: "master" } })).toBe(1);
});

test("a reason for three raters does not cover two", async () => {
  const { id, as, firms } = await buildMatter({
    stage: "closed",
    method: "pairwise",
    ratingSet: agreeingRatings(4),
  });
  await letThinAwardsStand(
    await as("matter.decide"),
    firms.map((firm) => firm.id),
    "All rated them.",
  );
  expect(await blockersOf(id)).toBe("");
  await strikeParticipant(await as("matter.describe"), firms[3].id, "It withdrew its claim.");
  expect(await blockersOf(id)).toContain("3 firms have fewer than four raters");
  expect(await database().mail.count({ where: { to: firms[3].email, kind: "struck" } })).toBe(1);
});

test("the formula does not divide what is fixed for a firm outside it", async () => {
  const ratingSet = agreeingRatings();
  const { id, as, firms, advanceTo } = await buildMatter({
    stage: "rating",
    method: "pairwise",
    ratingSet: { ...ratingSet, firms: [...ratingSet.firms, "Unrated"] },
  });
  await adjustAward(await as("award.adjust"), firms[6].id, {
    kind: "fixed",
    cents: 10_000_000_00,
    reason: "Agreed.",
  });
  await advanceTo("closed");
  expect((await allocationRun(database(), id)).allocation.fundCents).toBe(90_000_000_00);
});

test("the database keeps the log, the runs and the seed as they are", async () => {
  const { id } = await buildMatter({ stage: "closed", method: "pairwise" });
  const chain = await auditChain(database(), id);
  expect(findBrokenLink(chain)).toBeNull();
  expect(findBrokenLink(chain.with(4, { ...chain[4], actor: "another" }))).toBe(5);
  expect(findBrokenLink(chain.toSpliced(2, 1))).toBe(3);
  for (const statement of [
    `UPDATE "AuditEntry" SET detail = ''`,
    `DELETE FROM "AuditEntry"`,
    `TRUNCATE "AuditEntry"`,
    `UPDATE "Run" SET result = '{}'`,
    `DELETE FROM "Run"`,
    `UPDATE "Matter" SET seed = 1`,
  ]) {
    await expect(database().$executeRawUnsafe(statement), statement).rejects.toThrow("not allowed");
  }
});
