import { InputError } from "@/lib/errors";
import { formatTime } from "@/lib/time";
import { type MatterGrant, ownParticipantId } from "../access/grant";
import { changeMatter, type MatterChange } from "../matters/change-matter";
import { deadlineFor, hasPassed } from "./deadline";

export interface OpenBallot {
  raterId: string;
  name: string;
  /** The receipt of the ballot that stands now. */
  receipt: string | null;
  draftVersion: number;
}

/** A change by a rater, which is refused once its ballot is locked or its deadline has passed. */
export function changeOwnBallot<Value>(
  grant: MatterGrant<"ballot.cast" | "ballot.declare">,
  apply: (change: MatterChange, ballot: OpenBallot) => Promise<Value>,
): Promise<Value> {
  const raterId = ownParticipantId(grant);
  // Taken before the wait for the lock, so that a queue at the deadline makes nobody late.
  const arrivedAt = new Date();
  return changeMatter(grant, async (change) => {
    const { name, ballots, draft, ...rater } = await change.db.participant.findUniqueOrThrow({
      where: { id: raterId },
      select: {
        name: true,
        extendedDeadline: true,
        draft: { select: { version: true } },
        ballots: { where: { supersededAt: null }, select: { receipt: true, lockedAt: true } },
      },
    });
    if (ballots[0]?.lockedAt) {
      throw new InputError("locked", "Your ballot was locked at the close, and can't be changed.");
    }
    const deadline = deadlineFor(change.matter, rater);
    if (deadline && hasPassed(deadline, arrivedAt)) {
      const when = formatTime(deadline, change.matter.timeZone);
      throw new InputError(
        "late",
        `The deadline passed on ${when}. The special master can extend it.`,
      );
    }
    const receipt = ballots[0]?.receipt ?? null;
    return apply(change, { raterId, name, receipt, draftVersion: draft?.version ?? 0 });
  });
}
