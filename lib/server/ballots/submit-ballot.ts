import { InputError } from "@/lib/errors";
import { ballotFault } from "@/lib/fees/ballot-fault";
import type { BallotRating } from "@/lib/fees/receipts";
import type { MatterGrant } from "../access/grant";
import { notifyMembers } from "../mail/notify-members";
import { changeOwnBallot } from "./open-ballot";
import { affiliatedIds } from "./own-ballot";
import { writeDraft } from "./save-draft";
import { storeBallot } from "./store-ballot";

export interface Submission {
  receipt: string;
  draftVersion: number;
}

/** `replaces` is the receipt that the member saw standing, so that of two racing submissions one wins. */
export function submitBallot(
  grant: MatterGrant<"ballot.cast">,
  ratings: BallotRating[],
  replaces: string | null,
): Promise<Submission> {
  return changeOwnBallot(grant, async (change, ballot) => {
    const { db, matter, user } = change;
    const { raterId, name } = ballot;
    if (ballot.receipt !== replaces) {
      throw new InputError(
        "overtaken",
        `Another ballot was just submitted for ${name}, and it stands. Yours was not submitted. Reload to see it.`,
      );
    }
    const affiliated = await affiliatedIds(db, raterId);
    const firms = await db.participant.findMany({
      where: { matterId: matter.id, kind: "firm", removedAt: null },
      select: { id: true, name: true },
    });
    const peers = firms.map((firm) => ({ ...firm, isAffiliated: affiliated.has(firm.id) }));
    const fault = ballotFault(ratings, raterId, peers, matter);
    if (fault) throw new InputError("ballot", fault);

    const receipt = await storeBallot(change, raterId, "rater", ratings);
    const verb = replaces ? "replaced" : "submitted";
    await change.audit(
      `ballot.${verb}`,
      `Certified and ${verb} the ballot of ${name}. Receipt ${receipt}.`,
    );
    await notifyMembers(
      change,
      { participantId: raterId },
      {
        kind: "receipt",
        subject: "Your ballot's receipt",
        body: `${user.email} ${verb} the ballot of ${name}. Keep this receipt. You can look for it in the public record, and it reveals no score.\n\n${receipt}`,
        path: "ballot",
      },
    );
    return { receipt, draftVersion: await writeDraft(change, ballot, ratings) };
  });
}
