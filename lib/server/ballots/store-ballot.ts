import { randomBytes } from "node:crypto";
import { type BallotRating, inIdOrder, receiptFor } from "@/lib/fees/receipts";
import type { BallotSource } from "../database/generated/enums";
import { toJson } from "../database/json";
import type { MatterChange } from "../matters/change-matter";

export async function supersedeBallot({ db }: MatterChange, raterId: string): Promise<void> {
  await db.ballot.updateMany({
    where: { raterId, supersededAt: null },
    data: { supersededAt: new Date() },
  });
}

/** Makes this the rater's one standing ballot, and gives its receipt. */
export async function storeBallot(
  change: MatterChange,
  raterId: string,
  source: BallotSource,
  given: BallotRating[],
): Promise<string> {
  const ballot = { raterId, ratings: inIdOrder(given), salt: randomBytes(16).toString("hex") };
  const receipt = receiptFor(ballot);
  await supersedeBallot(change, raterId);
  await change.db.ballot.createMany({
    data: {
      ...ballot,
      ratings: toJson(ballot.ratings),
      matterId: change.matter.id,
      source,
      receipt,
      submittedBy: change.user.email,
    },
  });
  return receipt;
}
