import type { Database } from "../database/client";
import type { CourtRecord } from "../database/generated/client";
import { comparisonRun } from "../runs/comparison-runs";
import type { RunState } from "../runs/watch-run";

export type ListedRecord = Omit<CourtRecord, "text">;

/** Newest first. */
export function sealedRecords(db: Database, matterId: string): Promise<ListedRecord[]> {
  return db.courtRecord.findMany({
    where: { matterId },
    orderBy: { number: "desc" },
    omit: { text: true },
  });
}

/** The comparison of methods for a record's run, if it is done or under way. */
export async function comparisonFor(
  db: Database,
  { proposalId }: ListedRecord,
): Promise<RunState | null> {
  const { run } = await db.proposal.findUniqueOrThrow({
    where: { id: proposalId },
    select: { run: { select: { matterId: true, inputHash: true, seed: true } } },
  });
  const found = await comparisonRun(db, run);
  if (!found || found.status === "failed" || found.status === "cancelled") return null;
  const { id, status, progress, message } = found;
  return { id, status, progress, message };
}
