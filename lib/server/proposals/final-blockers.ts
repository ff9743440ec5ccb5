import { countedRatings } from "@/lib/fees/counted-ratings";
import { fingerprint } from "@/lib/fingerprint";
import { plural } from "@/lib/plural";
import type { Database } from "../database/client";
import { workingLedger } from "../ledger/working-ledger";
import type { Blocker } from "../matters/blockers";
import { matterBallots } from "../matters/matter-ballots";
import { currentProposal, type StoredProposal } from "./current-proposal";
import { storedBasis } from "./stored-basis";

export async function finalBlockers(db: Database, matterId: string): Promise<Blocker[]> {
  const proposal = await currentProposal(db, matterId);
  if (!proposal) return [{ message: "No allocation has been proposed.", path: "proposal" }];

  const blockers: Blocker[] = [];
  const waiting = await db.objection.count({ where: { matterId, ruling: null } });
  if (waiting > 0) {
    const message = `${plural(waiting, "objection awaits", "objections await")} a ruling.`;
    blockers.push({ message, path: "objections" });
  }
  if (await hasChangedSince(db, proposal)) {
    blockers.push({
      message:
        "The ledger, the protocol or the ratings that count have changed since the proposal. Propose a revision, or undo the change.",
      path: "proposal/next",
    });
  }
  return blockers;
}

async function hasChangedSince(
  db: Database,
  { id, matterId, terms }: StoredProposal,
): Promise<boolean> {
  const [then, now] = [
    { ...terms, ballots: await storedBasis(db, id) },
    { ...(await workingLedger(db, matterId)), ballots: await matterBallots(db, matterId) },
  ].map(({ ledger, lodestar, findings, ballots }) => {
    const ratings = countedRatings(ballots).ratings.map((rating) => JSON.stringify(rating));
    return fingerprint([ledger, lodestar, findings, ballots.protocol, ratings.sort()]);
  });
  return then !== now;
}
