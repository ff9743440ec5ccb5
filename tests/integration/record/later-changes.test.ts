import { expect, onTestFinished, test, vi } from "vitest";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { database } from "@/lib/server/database/client";
import { excludeRatings } from "@/lib/server/findings/exclude-ratings";
import { previewExclusion } from "@/lib/server/findings/preview-exclusion";
import { adjustAward } from "@/lib/server/ledger/adjust-award";
import { readLedger } from "@/lib/server/ledger/read-ledger";
import { writeLines } from "@/lib/server/ledger/working-ledger";
import { describeMatter } from "@/lib/server/matters/describe-matter";
import { editParticipant, strikeParticipant } from "@/lib/server/matters/edit-participant";
import { reopenRating } from "@/lib/server/matters/reopen-rating";
import { enterObjection } from "@/lib/server/objections/file-objection";
import { addMember } from "@/lib/server/people/add-member";
import { removeMember } from "@/lib/server/people/remove-member";
import { renameSelf } from "@/lib/server/people/rename-self";
import { currentProposal } from "@/lib/server/proposals/current-proposal";
import { draftProposal } from "@/lib/server/proposals/draft-proposal";
import { makeFinal } from "@/lib/server/proposals/make-final";
import { proposeAllocation } from "@/lib/server/proposals/propose-allocation";
import { readAccount } from "@/lib/server/runs/read-account";
import { readAwards } from "@/lib/server/runs/read-awards";
import { startAllocation } from "@/lib/server/runs/start-allocation";
import { useDatabase } from "../../support/database";
import { agreeingRatings } from "../../support/matters";
import { grantFor, makeUser } from "../../support/users";
import { finishRuns, propose, quickMatter, verifiedRecord } from "./helpers";

useDatabase();

test("a firm that was paid can't be struck, and one struck after the proposal can object", async () => {
  const matter = await quickMatter({ stage: "proposed" });
  const [paid, struck] = matter.firms;
  await writeLines(database(), matter.id, [{ firmId: paid.id, fields: { paidCents: 100 } }]);
  const grant = await matter.as("matter.describe");
  await expect(strikeParticipant(grant, paid.id, "No claim.")).rejects.toThrow("fix its award");
  await strikeParticipant(grant, struck.id, "No claim.");
  await enterObjection(await matter.as("matter.decide"), struck.id, {
    text: "We have one.",
    attachments: [],
  });
  expect((await verifiedRecord(matter)).objections).toHaveLength(1);
});

test("raising an award never lowers it", async () => {
  const { as, firms } = await quickMatter({ stage: "closed" });
  const grant = await as("award.adjust");
  await adjustAward(grant, firms[0].id, { kind: "fixed", cents: 100, reason: "Sanctioned." });
  const raise = { kind: "adjusted", cents: 1000, reason: "Good work." } as const;
  await expect(adjustAward(grant, firms[1].id, raise)).rejects.toThrow("Fix its award instead");
});

test("a name corrected after the close, and a caption after the proposal, reach a record that verifies", async () => {
  const matter = await quickMatter({ stage: "closed" });
  const grant = await matter.as("matter.describe");
  await editParticipant(grant, {
    participantId: matter.firms[0].id,
    name: "Firm Z",
    reason: "Misspelt.",
  });
  await startAllocation(await matter.as("results.run"));
  await finishRuns(matter.id);
  await propose(matter);
  await describeMatter(grant, {
    caption: "In re Right",
    court: "",
    docketNumber: "",
    fundCents: Number(grant.matter.fundCents),
  });
  const record = await verifiedRecord(matter);
  expect([record.matter.caption, record.awards.lines[0].name]).toEqual(["In re Right", "Firm Z"]);
});

test("the time to object does not run while the rating is reopened", async () => {
  const matter = await quickMatter({ stage: "proposed" });
  const deadline = async () =>
    (await currentProposal(database(), matter.id))!.objectionsCloseAt.getTime();
  const first = await deadline();
  await reopenRating(await matter.as("matter.decide"), "For a neutral.", null);
  await matter.advanceTo("closed");
  const tenDays = 10 * 86_400_000;
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + tenDays);
  await propose(matter, "Unchanged.", 1).finally(() => clock.mockRestore());
  expect(await deadline()).toBeGreaterThanOrEqual(first + tenDays);
});

test("a changed fund shows in the awards at once, to the ledger's cent", async () => {
  const { as } = await quickMatter({ stage: "closed" });
  const details = { caption: "In re More", court: "", docketNumber: "", fundCents: 777_777_777 };
  await describeMatter(await as("matter.describe"), details);
  const { shown, isCurrent } = await readAwards(await as("results.view"));
  const { awards } = await readLedger(await as("matter.oversee"));
  expect(isCurrent).toBe(true);
  expect(shown!.allocation.fundCents).toBe(details.fundCents);
  expect(shown!.allocation.firms.map(({ awardCents }) => awardCents)).toEqual(
    awards!.lines.map(({ awardCents }) => awardCents),
  );
  expect((await readAccount(await as("results.view")))!.allocation.fundCents).toBe(
    details.fundCents,
  );
});

test("a new name or a new special master signs the report at once, until it is final", async () => {
  const matter = await quickMatter({ stage: "proposed" });
  const signer = async () => (await verifiedRecord(matter)).matter.master;
  await renameSelf(await grantFor("user", matter.master), "First Signer");
  expect(await signer()).toBe("First Signer");

  const successor = await makeUser();
  await addMember(await matter.as("people.manage"), successor, { role: "master" });
  await renameSelf(await grantFor("user", successor), "Second Signer");
  expect(await signer()).toBe("First Signer");
  await removeMember(
    await matter.as("people.manage", successor),
    (await matter.as("matter.view")).membership!.id,
  );
  expect(await signer()).toBe("Second Signer");

  await makeFinal(await matter.as("matter.decide", successor), {
    number: 1,
    authority: "By consent.",
    early: true,
  });
  await renameSelf(await grantFor("user", successor), "Renamed Later");
  expect(await signer()).toBe("Second Signer");
});

test("new confidential shares are proposed only on an order or consent, and an adjustment needs none", async () => {
  const matter = await quickMatter({ stage: "proposed", disclosure: "confidential" });
  const [{ id: firmId }] = matter.firms;
  await adjustAward(await matter.as("award.adjust"), firmId, {
    kind: "adjusted",
    cents: 100,
    reason: "Trial.",
  });
  await propose(matter);

  const grant = await matter.as("matter.decide");
  const previewId = await previewExclusion(grant, null, [{ raterId: firmId, ratedId: null }]);
  await finishRuns(matter.id);
  await excludeRatings(grant, { previewId, reason: "Conflicted.", warned: true });
  await finishRuns(matter.id);
  await expect(propose(matter)).rejects.toThrow("could work out confidential ratings");
  const { digest } = (await draftProposal(database(), matter.id)).content!;
  await proposeAllocation(grant, {
    digest,
    days: 21,
    reason: "Excluded.",
    authority: "Order of May 3.",
  });
  expect((await verifiedRecord(matter)).proposals.at(-1)!.reason).toContain("Order of May 3.");
});

test("three confidential ballots are proposed only on an order or consent, which the record cites", async () => {
  const all = agreeingRatings();
  const ratingSet = { ...all, ratings: all.ratings.filter(({ rater }) => rater < "Firm D") };
  await quickMatter({ stage: "proposed", ratingSet });
  const matter = await quickMatter({ stage: "closed", disclosure: "confidential", ratingSet });
  await expect(matter.advanceTo("proposed")).rejects.toThrow("With only 3 ballots");
  const { digest } = (await draftProposal(database(), matter.id)).content!;
  await proposeAllocation(await matter.as("matter.decide"), {
    digest,
    days: 21,
    reason: "",
    authority: "All three consent.",
  });
  expect(JSON.stringify((await verifiedRecord(matter)).audit)).toContain("All three consent.");
  await propose(matter);
});

test("shares that were proposed outlast an upgrade of the method, and a second computation", async () => {
  const matter = await quickMatter({ stage: "proposed", disclosure: "confidential" });
  const { runId } = (await currentProposal(database(), matter.id))!;
  METHOD_DESCRIPTIONS.pairwise.version++;
  onTestFinished(() => void METHOD_DESCRIPTIONS.pairwise.version--);
  await startAllocation(await matter.as("results.run"));
  await finishRuns(matter.id);
  expect(await draftProposal(database(), matter.id)).toMatchObject({
    blockers: [],
    exposure: null,
    content: { run: { id: runId } },
  });
});
