import { expect, test } from "vitest";
import { receiptFor } from "@/lib/fees/receipts";
import { extendDeadline } from "@/lib/server/ballots/chase";
import { declareAffiliation, strikeAffiliation } from "@/lib/server/ballots/declare";
import { readOwnBallot } from "@/lib/server/ballots/own-ballot";
import { readGrid } from "@/lib/server/ballots/read-grid";
import { saveCells } from "@/lib/server/ballots/save-cells";
import { saveDraft } from "@/lib/server/ballots/save-draft";
import { shareBallot } from "@/lib/server/ballots/share-ballot";
import { submitBallot } from "@/lib/server/ballots/submit-ballot";
import { database } from "@/lib/server/database/client";
import { closeRating } from "@/lib/server/matters/close-rating";
import { allocationInput } from "@/lib/server/matters/count-ballots";
import { reopenRating } from "@/lib/server/matters/reopen-rating";
import { setRules } from "@/lib/server/matters/set-rules";
import { addMember } from "@/lib/server/people/add-member";
import { useDatabase } from "../../support/database";
import { agreeingRatings, buildMatter } from "../../support/matters";
import { newAddress } from "../../support/users";

useDatabase();

function withSilentFirm() {
  const ratingSet = agreeingRatings();
  return { ...ratingSet, ratings: ratingSet.ratings.filter(({ rater }) => rater !== "Firm A") };
}

async function ratingMatter() {
  const matter = await buildMatter({ stage: "rating", method: "pairwise" });
  const [firm] = matter.firms;
  const submit = async (ratings = matter.ballotOf(firm.name), replaces = null) =>
    submitBallot(await matter.as("ballot.cast", firm.email), ratings, replaces);
  const counted = async () => (await allocationInput(database(), matter.id)).ratings;
  return { ...matter, firm, submit, counted };
}

test("of two racing submissions one wins, and the other is told", async () => {
  const { submit, firm } = await ratingMatter();
  const outcomes = await Promise.allSettled([submit(), submit()]);
  expect(outcomes.map((outcome) => outcome.reason?.code ?? "won").sort()).toEqual([
    "overtaken",
    "won",
  ]);
  expect(await database().ballot.count({ where: { raterId: firm.id } })).toBe(1);
});

test("a replacement supersedes the ballot, and its receipt can be recomputed", async () => {
  const { submit, firm, ballotOf, counted } = await ratingMatter();
  const first = await submit();
  const { receipt } = await submit(ballotOf(firm.name).slice(0, 2), first.receipt);
  const stored = await database().ballot.findFirstOrThrow({
    where: { raterId: firm.id, supersededAt: null },
  });
  expect(receiptFor(stored)).toBe(receipt);
  expect(await counted()).toHaveLength(2);
  await expect(database().ballot.updateMany({ data: { ratings: [] } })).rejects.toThrow(
    /not allowed/,
  );
});

test("a ballot must keep to the protocol", async () => {
  const { submit, firm, ballotOf, as } = await ratingMatter();
  const ballot = ballotOf(firm.name);
  await setRules(
    await as("matter.describe"),
    { leastRatings: 3, mostRatings: 4 },
    "Shorter ballots.",
  );
  await expect(submit(ballot.slice(0, 2))).rejects.toThrow("at least 3");
  await expect(submit(ballot)).rejects.toThrow("at most 4");
  await expect(submit([...ballot.slice(0, 3), { ratedId: firm.id, score: 1 }])).rejects.toThrow(
    "itself",
  );
  await expect(submit([...ballot.slice(0, 3), ballot[0]])).rejects.toThrow("roster");
  await expect(
    submit(ballot.slice(0, 3).map((rating) => ({ ...rating, score: 0 }))),
  ).rejects.toThrow("more than zero");
});

test("a late ballot is refused until the deadline is extended for that firm", async () => {
  const { submit, firm, firms, as } = await ratingMatter();
  await setRules(
    await as("matter.describe"),
    { deadline: new Date(Date.now() - 1000).toISOString() },
    "Sooner.",
  );
  await expect(submit()).rejects.toThrow("deadline passed");
  await extendDeadline(await as("ballots.chase"), firm.id, new Date(Date.now() + 60_000));
  await expect(submit()).resolves.toHaveProperty("receipt");
  await expect(saveDraft(await as("ballot.cast", firms[1].email), [], 0)).rejects.toThrow(
    "deadline passed",
  );
});

test("a draft changed elsewhere is not overwritten", async () => {
  const { firm, as, ballotOf } = await ratingMatter();
  const grant = await as("ballot.cast", firm.email);
  await saveDraft(grant, ballotOf(firm.name), 0);
  await expect(saveDraft(grant, [], 0)).rejects.toThrow("another window");
});

test("affiliated firms' ratings of each other don't count, whoever declared the tie and when", async () => {
  const { submit, firm, firms, as, counted, ballotOf } = await ratingMatter();
  const { receipt } = await submit();
  const tie = { otherFirmId: firm.id, kind: "feeSharing", note: "" } as const;
  await declareAffiliation(await as("ballot.declare", firms[1].email), tie);
  expect((await counted()).map(({ rated }) => rated)).not.toContain(firms[1].name);
  await expect(submit(ballotOf(firm.name), receipt)).rejects.toThrow("affiliated");

  const { id } = await database().affiliation.findFirstOrThrow({ where: { otherFirmId: firm.id } });
  await strikeAffiliation(await as("matter.close"), id, "There is no such agreement.");
  expect(await counted()).toHaveLength(5);
});

test("the master's entry is announced, and neither shows nor replaces the firm's own ballot", async () => {
  const { submit, firm, firms, as, counted } = await ratingMatter();
  const enter = async (score, was) =>
    saveCells(await as("ballots.enter"), [{ raterId: firm.id, ratedId: firms[1].id, score, was }]);
  await enter(1, null);
  await enter(2, 1);
  expect(await database().mail.count({ where: { to: firm.email, kind: "entered" } })).toBe(1);

  await submit();
  await expect(enter(3, 2)).rejects.toThrow("its own ballot");
  expect(await counted()).toHaveLength(5);
  expect((await readGrid(await as("ballots.enter"))).raters[0]).toMatchObject({
    isSealed: true,
    scores: [],
  });
});

test("after a reopening, no new tie can cancel a locked rating", async () => {
  const { firms, as, advanceTo } = await buildMatter({
    stage: "rating",
    method: "pairwise",
    ratingSet: withSilentFirm(),
  });
  await saveDraft(await as("ballot.cast", firms[0].email), [{ ratedId: firms[1].id, score: 3 }], 0);
  await advanceTo("closed");
  await reopenRating(await as("matter.decide"), "For the missing ballot.", null);
  const tie = { otherFirmId: firms[1].id, kind: "affiliation", note: "" } as const;
  await expect(declareAffiliation(await as("ballot.declare", firms[0].email), tie)).rejects.toThrow(
    "first close",
  );
  expect((await readOwnBallot(await as("ballot.view", firms[0].email))).draft.ratings).toHaveLength(
    1,
  );
});

test("a row typed for a firm does not let the master close on it unexplained", async () => {
  const { firms, as, submitMissingBallots } = await buildMatter({
    stage: "rating",
    method: "pairwise",
    ratingSet: withSilentFirm(),
  });
  await submitMissingBallots();
  await saveCells(await as("ballots.enter"), [
    { raterId: firms[0].id, ratedId: firms[1].id, score: 1, was: null },
  ]);
  await expect(closeRating(await as("matter.close"), "")).rejects.toThrow("1 rater still has time");
});

test("an address that the master lists for a firm sees no score until the firm's member lets it", async () => {
  const { submit, firm, as } = await ratingMatter();
  const alias = newAddress("alias");
  await addMember(await as("people.manage"), alias, { participantId: firm.id });
  expect(await database().mail.count({ where: { to: firm.email, kind: "colleague" } })).toBe(1);
  async function seenBy(email: string) {
    const { submitted, draft } = await readOwnBallot(await as("ballot.view", email));
    return [submitted.ratings?.length, draft.ratings?.length];
  }

  await shareBallot(await as("ballot.cast", alias), [firm.email]);
  await submit();
  expect(await seenBy(firm.email)).toEqual([5, 5]);
  expect(await seenBy(alias)).toEqual([undefined, undefined]);
  await saveDraft(await as("ballot.cast", alias), [], 1);
  expect(await seenBy(alias)).toEqual([undefined, 0]);
  await shareBallot(await as("ballot.cast", firm.email), [alias]);
  expect(await seenBy(alias)).toEqual([5, 0]);
});
