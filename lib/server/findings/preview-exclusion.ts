import { InputError } from "@/lib/errors";
import type { AllocationInput } from "@/lib/fees/allocation";
import type { MatterBallots } from "@/lib/fees/counted-ratings";
import type { Coverage } from "@/lib/fees/coverage";
import { listNames } from "@/lib/fees/list-names";
import { fingerprint } from "@/lib/fingerprint";
import type { MatterGrant } from "../access/grant";
import type { Database } from "../database/client";
import { changeMatter } from "../matters/change-matter";
import { countBallots, unlinkedFirms } from "../matters/count-ballots";
import { currentAllocationRun } from "../runs/allocation-runs";
import { startRun } from "../runs/start-run";
import { takeUpFinding } from "./matter-findings";

export type Exclusions = MatterBallots["exclusions"];

export interface PreviewInput {
  /** The finding that the exclusion would settle, if it rests on one. */
  findingKey: string | null;
  exclusions: Exclusions;
  /** Of the ratings that counted when the preview was started. */
  beforeHash: string;
  after: AllocationInput;
}

/** Starts a run that shows every award as it would be. Gives the run's id. */
export function previewExclusion(
  grant: MatterGrant<"matter.decide">,
  findingKey: string | null,
  wanted: Exclusions,
): Promise<string> {
  return changeMatter(grant, async ({ db, matter, user, audit }) => {
    if (findingKey) await takeUpFinding(db, matter.id, findingKey);
    if (!(await currentAllocationRun(db, matter.id))) {
      throw new InputError(
        "no-awards",
        "The awards must first be computed on the ballots as they stand. See the Awards page.",
      );
    }
    const before = await countBallots(db, matter.id);
    const exclusions = stillCounting(wanted, before.matter);
    const after = await countBallots(db, matter.id, exclusions);
    refuseIfUnlinked(after.coverage());
    const input: PreviewInput = {
      findingKey,
      exclusions,
      beforeHash: before.hashWith(),
      after: after.input,
    };
    const id = await startRun(db, {
      kind: "exclusion-preview",
      label: "Preview of an exclusion",
      ownerId: user.id,
      matterId: matter.id,
      input,
      seed: Number(matter.seed),
      urgent: true,
    });
    await audit("run.started", `Started run ${id}, which previews an exclusion.`);
    return id;
  });
}

/** Whether the preview still shows what the exclusion would do. */
export async function isCurrentPreview(
  db: Database,
  matterId: string,
  { exclusions, beforeHash, after }: PreviewInput,
): Promise<boolean> {
  const hashAfter = async (further: Exclusions): Promise<string> =>
    (await countBallots(db, matterId, further)).hashWith();
  return (
    (await hashAfter([])) === beforeHash && (await hashAfter(exclusions)) === fingerprint(after)
  );
}

/** Drops repeats, what is already excluded, and single ratings on a ballot that goes whole. */
function stillCounting(
  wanted: Exclusions,
  { ballots, exclusions: earlier }: MatterBallots,
): Exclusions {
  const keyOf = ({ raterId, ratedId }: Exclusions[number]): string => `${raterId}>${ratedId}`;
  const given = new Set(
    ballots.flatMap(({ raterId, ratings }) =>
      [null, ...ratings.map(({ ratedId }) => ratedId)].map((ratedId) =>
        keyOf({ raterId, ratedId }),
      ),
    ),
  );
  const gone = new Set(earlier.map(keyOf));
  const wholeBallots = new Set(
    [...earlier, ...wanted].filter(({ ratedId }) => !ratedId).map(({ raterId }) => raterId),
  );
  const kept = [...new Map(wanted.map((each) => [keyOf(each), each]))]
    .filter(
      ([key, { raterId, ratedId }]) =>
        given.has(key) && !gone.has(key) && !(ratedId && wholeBallots.has(raterId)),
    )
    .map(([, exclusion]) => exclusion);
  if (kept.length > 0) return kept;
  throw new InputError(
    "nothing-to-exclude",
    "Choose a rating or a ballot that was given and still counts.",
  );
}

function refuseIfUnlinked(coverage: Coverage): void {
  if (coverage.ready) return;
  throw new InputError(
    "unlinked",
    `This exclusion would leave no rating that links ${listNames(unlinkedFirms(coverage), 12)} to the other firms. First reopen the rating for a neutral's ballot (Overview page), or fix the award outside the formula (Ledger page).`,
  );
}
