import { plural } from "@/lib/plural";
import { isUnderWay } from "@/lib/ui/run-status";
import type { Database } from "../database/client";
import type { Blocker } from "../matters/blockers";
import { latestRunOf } from "./current-check";
import { matterFindings } from "./matter-findings";

/** Two tables of awards, before and after an exclusion, would give the excluded ratings away. */
export async function findingBlockers(db: Database, matterId: string): Promise<Blocker[]> {
  const { check, findings } = await matterFindings(db, matterId);
  const messages = [];
  if (!check) {
    messages.push(
      isUnderWay(await latestRunOf(db, matterId, "collusion"))
        ? "The collusion check is still under way."
        : "The collusion check has not been run on the ballots and rules as they now stand.",
    );
  }
  const open = findings.filter(({ outcome }) => !outcome).length;
  if (open > 0) {
    messages.push(
      `The collusion check has ${plural(open, "finding")} to settle before any firm sees the awards.`,
    );
  }
  return messages.map((message) => ({ message, path: "checks" }));
}
