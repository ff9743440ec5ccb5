import { receiptFor } from "@/lib/fees/receipts";
import { notifyMembers } from "../mail/notify-members";
import type { MatterChange } from "../matters/change-matter";
import { readRoster } from "../matters/roster";
import { enteredBallots } from "./standing-ballots";
import { storeBallot, supersedeBallot } from "./store-ballot";

/** Turns each row of the grid into a ballot with a receipt. A row corrected since a close gets a new one. */
export async function sealEnteredBallots(change: MatterChange): Promise<void> {
  const { db, matter, audit } = change;
  const roster = await readRoster(db, matter.id);
  const rows = new Map((await enteredBallots(db, matter.id)).map((row) => [row.raterId, row]));
  const sealed = await db.ballot.findMany({
    where: { matterId: matter.id, source: "master", supersededAt: null },
    select: { raterId: true, salt: true, receipt: true },
  });

  for (const { id, name } of roster.raters) {
    const row = rows.get(id);
    const earlier = sealed.find(({ raterId }) => raterId === id);
    if (!row && !earlier) continue;
    if (row && earlier && receiptFor({ ...row, salt: earlier.salt }) === earlier.receipt) continue;

    const verb = !row ? "withdrew" : earlier ? "corrected" : "entered";
    const receipt = row && (await storeBallot(change, id, "master", row.ratings));
    if (!row) await supersedeBallot(change, id);
    const sentence = `The special master ${verb} a ballot for ${name}.${receipt ? ` Receipt ${receipt}.` : ""}`;
    await audit(`ballot.${verb}`, sentence);
    await notifyMembers(
      change,
      { participantId: id },
      {
        kind: "receipt",
        subject: `A ballot was ${verb === "withdrew" ? "withdrawn" : verb} for you`,
        body: sentence,
        path: "ballot",
      },
    );
  }
}
