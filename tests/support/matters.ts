import type { Method } from "@/lib/fees/allocation";
import type { Disclosure } from "@/lib/fees/protocol";
import type { RatingSet } from "@/lib/fees/ratings";
import type { Permission } from "@/lib/server/access/rules";
import { submitBallot } from "@/lib/server/ballots/submit-ballot";
import { database } from "@/lib/server/database/client";
import { addParticipants } from "@/lib/server/matters/add-participants";
import { closeRating } from "@/lib/server/matters/close-rating";
import { createMatter } from "@/lib/server/matters/create-matter";
import { letThinAwardsStand } from "@/lib/server/matters/let-thin-award-stand";
import { openRating } from "@/lib/server/matters/open-rating";
import { readRoster } from "@/lib/server/matters/roster";
import { setRules } from "@/lib/server/matters/set-rules";
import { thinlyRatedFirms } from "@/lib/server/matters/thin-firms";
import { addMember } from "@/lib/server/people/add-member";
import { draftProposal } from "@/lib/server/proposals/draft-proposal";
import { makeFinal } from "@/lib/server/proposals/make-final";
import { proposeAllocation } from "@/lib/server/proposals/propose-allocation";
import { doRunsHere } from "./runs";
import { grantFor, makeUser, newAddress } from "./users";

export const STAGES = ["draft", "rating", "closed", "proposed", "final"] as const;

/** Every firm rates every other, close to 6 : 5 : 4 and so on. */
export function agreeingRatings(count = 6): RatingSet {
  const firms = Array.from(
    { length: count },
    (_, index) => `Firm ${String.fromCharCode(65 + index)}`,
  );
  const ratings = firms.flatMap((rater, row) =>
    firms.map((rated, column) => ({
      rater,
      rated,
      score: (count - column) * (20 + ((row * 3 + column * column + row * column) % 5)),
    })),
  );
  return { firms, neutrals: [], ratings: ratings.filter(({ rater, rated }) => rater !== rated) };
}

interface MatterPlan {
  stage?: (typeof STAGES)[number];
  ratingSet?: RatingSet;
  disclosure?: Disclosure;
  method?: Method;
  /** `awaitRuns` where a worker is running. */
  finishRuns?: (matterId: string) => Promise<void>;
}

export type TestMatter = Awaited<ReturnType<typeof buildMatter>>;

/** A matter brought to a stage by the real operations. At "rating", no ballot is in yet. */
export async function buildMatter(plan: MatterPlan = {}) {
  const {
    ratingSet = agreeingRatings(),
    disclosure = "open",
    method = "robust",
    finishRuns = doRunsHere,
  } = plan;
  const master = await makeUser({ isMaster: true });
  const details = {
    caption: "In re Test Litigation",
    court: "Test Court",
    docketNumber: "1:27-md-1",
    fundCents: 100_000_000_00,
  };
  const emailOf = new Map(
    [...ratingSet.firms, ...ratingSet.neutrals].map((name) => [name, newAddress("rater")]),
  );
  const listed = (names: string[]) => names.map((name) => ({ name, email: emailOf.get(name) }));
  const id = await createMatter(await grantFor("master", master), details, listed(ratingSet.firms));
  const as = <Held extends Permission>(permission: Held, email = master) =>
    grantFor(permission, email, id);

  if (ratingSet.neutrals.length > 0) {
    await addParticipants(await as("matter.describe"), "neutral", listed(ratingSet.neutrals), "");
  }
  const [staff, judge] = [newAddress("staff"), newAddress("judge")];
  await addMember(await as("people.manage"), staff, { role: "staff" });
  await addMember(await as("people.manage"), judge, { role: "judge" });
  const deadline = new Date(Date.now() + 86_400_000).toISOString();
  await setRules(await as("matter.describe"), { disclosure, method, deadline }, "");

  const roster = await readRoster(database(), id);
  const raters = roster.raters.map(({ id, name }) => ({ id, name, email: emailOf.get(name)! }));
  const idOf = new Map(raters.map((rater) => [rater.name, rater.id]));
  const ballotOf = (name: string) =>
    ratingSet.ratings
      .filter(({ rater }) => rater === name)
      .map(({ rated, score }) => ({ ratedId: idOf.get(rated)!, score }));

  async function submitMissingBallots() {
    for (const { id: raterId, name, email } of raters) {
      if (ballotOf(name).length === 0 || (await database().ballot.count({ where: { raterId } })))
        continue;
      await submitBallot(await as("ballot.cast", email), ballotOf(name), null);
    }
  }

  const leave = {
    draft: async () => openRating(await as("matter.open")),
    async rating() {
      await submitMissingBallots();
      await closeRating(await as("matter.close"), "The rest will not answer.");
    },
    async closed() {
      const thin = (await thinlyRatedFirms(database(), id)).map(({ firm }) => firm.id);
      if (thin.length > 0)
        await letThinAwardsStand(await as("matter.decide"), thin, "A small part.");
      const digest = (await draftProposal(database(), id)).content?.digest ?? "";
      await proposeAllocation(await as("matter.decide"), { digest, days: 21, reason: "Revised." });
    },
    async proposed() {
      const number = await database().proposal.count({ where: { matterId: id } });
      await makeFinal(await as("matter.decide"), { number, authority: "By consent.", early: true });
    },
  };

  async function advanceTo(target: (typeof STAGES)[number]) {
    const { stage } = await database().matter.findUniqueOrThrow({ where: { id } });
    for (const current of STAGES.slice(STAGES.indexOf(stage), STAGES.indexOf(target))) {
      await leave[current]();
      await finishRuns(id);
    }
  }

  await advanceTo(plan.stage ?? "draft");
  const firms = raters.slice(0, ratingSet.firms.length);
  const neutrals = raters.slice(firms.length);
  return {
    id,
    master,
    staff,
    judge,
    firms,
    neutrals,
    as,
    ballotOf,
    submitMissingBallots,
    advanceTo,
  };
}
