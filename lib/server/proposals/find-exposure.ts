import { plural } from "@/lib/plural";
import type { Database } from "../database/client";
import { countBallots } from "../matters/count-ballots";
import { type AllocationRun, allocationRun } from "../runs/allocation-runs";
import type { StoredProposal } from "./current-proposal";

const LEAST_CONFIDENTIAL_BALLOTS = 4;

/** How publishing a run's shares would give confidential ratings away. Null if it would not. */
export async function findExposure(
  db: Database,
  matterId: string,
  run: AllocationRun,
  previous: StoredProposal | null,
): Promise<string | null> {
  const { matter, coverage } = await countBallots(db, matterId);
  if (matter.protocol.disclosure !== "confidential") return null;
  if (previous) {
    const earlier = (await allocationRun(db, matterId, previous.runId))!;
    if (sharesOf(earlier) === sharesOf(run)) return null;
    return "The shares differ from those last proposed, and by comparing the two, firms could work out confidential ratings. To keep them secret, undo the change of ratings or method, and adjust the awards in the ledger.";
  }
  const ballots = new Set(coverage().firms.flatMap(({ raters }) => raters)).size;
  if (ballots >= LEAST_CONFIDENTIAL_BALLOTS) return null;
  return `With only ${plural(ballots, "ballot")} counted, firms could work out confidential ratings from the awards. To keep them secret, reopen the rating until there are four, from firms or neutrals.`;
}

function sharesOf({ allocation }: AllocationRun): string {
  return allocation.firms.map(({ share }) => share).join();
}
