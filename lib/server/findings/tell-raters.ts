import { notifyMembers } from "../mail/notify-members";
import type { MatterChange } from "../matters/change-matter";

/** A rater still holds a receipt for its ballot, so it must hear when that no longer counts in full. */
export async function tellRaters(
  change: MatterChange,
  rows: { raterId: string }[],
  what: "excluded" | "reinstated",
): Promise<void> {
  await notifyMembers(
    change,
    { participantId: { in: rows.map(({ raterId }) => raterId) } },
    {
      kind: "exclusion",
      subject: "A decision on your ballot",
      body: `The special master has ${what} some or all of your ratings.`,
      path: "questions",
    },
  );
}
