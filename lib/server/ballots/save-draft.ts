import { InputError } from "@/lib/errors";
import type { BallotRating } from "@/lib/fees/receipts";
import type { MatterGrant } from "../access/grant";
import { toJson } from "../database/json";
import type { MatterChange } from "../matters/change-matter";
import { changeOwnBallot, type OpenBallot } from "./open-ballot";

/** A firm that is picked but not yet scored has a null score. */
export type DraftRating = Omit<BallotRating, "score"> & { score: number | null };

/** `version` is the draft's when it was loaded or last saved. Gives the new one. */
export function saveDraft(
  grant: MatterGrant<"ballot.cast">,
  ratings: DraftRating[],
  version: number,
): Promise<number> {
  return changeOwnBallot(grant, async (change, ballot) => {
    if (version !== ballot.draftVersion) {
      throw new InputError(
        "draft-changed",
        "This draft was changed in another window, or by a colleague. Reload to see theirs, or submit yours.",
      );
    }
    await change.audit("ballot.drafted", `Saved a draft ballot for ${ballot.name}.`);
    return writeDraft(change, ballot, ratings);
  });
}

export async function writeDraft(
  { db, user }: MatterChange,
  { raterId, draftVersion }: OpenBallot,
  ratings: DraftRating[],
): Promise<number> {
  const draft = {
    ratings: toJson(ratings),
    version: draftVersion + 1,
    savedAt: new Date(),
    savedBy: user.email,
  };
  await db.ballotDraft.upsert({
    where: { raterId },
    create: { raterId, ...draft },
    update: draft,
    select: { raterId: true },
  });
  return draft.version;
}
