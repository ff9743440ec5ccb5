import { expect, test, vi } from "vitest";
import { database } from "@/lib/server/database/client";
import { adjustAward } from "@/lib/server/ledger/adjust-award";
import { writeLines } from "@/lib/server/ledger/working-ledger";
import { describeMatter } from "@/lib/server/matters/describe-matter";
import { editParticipant, strikeParticipant } from "@/lib/server/matters/edit-participant";
import { reopenRating } from "@/lib/server/matters/reopen-rating";
import { enterObjection } from "@/lib/server/objections/file-objection";
import { currentProposal } from "@/lib/server/proposals/current-proposal";
import { startAllocation } from "@/lib/server/runs/start-allocation";
import { useDatabase } from "../../support/database";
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
