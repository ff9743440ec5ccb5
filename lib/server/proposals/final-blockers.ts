import { fingerprint } from "@/lib/fingerprint";
import { plural } from "@/lib/plural";
import type { Database } from "../database/client";
import { workingLedger } from "../ledger/working-ledger";
import type { Blocker } from "../matters/blockers";
import { workingProtocol } from "../matters/protocol";
import { runAsItStands } from "../runs/allocation-runs";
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
  { id, matterId, runId, terms }: StoredProposal,
): Promise<boolean> {
  if (!(await runAsItStands(db, matterId, runId))?.isCurrent) return true;
  const [then, now] = [
    { ...terms, protocol: (await storedBasis(db, id)).protocol },
    { ...(await workingLedger(db, matterId)), protocol: await workingProtocol(db, matterId) },
  ].map(({ ledger, lodestar, findings, protocol }) =>
    fingerprint([ledger, lodestar, findings, protocol]),
  );
  return then !== now;
}
