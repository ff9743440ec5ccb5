import { setTimeout } from "node:timers/promises";
import type { Database } from "../database/client";
import type { CourtRecord } from "../database/generated/client";
import { comparisonRun } from "../runs/comparison-runs";
import type { RunState } from "../runs/watch-run";

const COMPARISON_WAIT_MILLISECONDS = 45_000;
const POLL_MILLISECONDS = 300;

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
    select: { run: { select: { matterId: true, inputHash: true, seed: true, createdAt: true } } },
  });
  const found = await comparisonRun(db, run);
  if (!found || found.status === "failed" || found.status === "cancelled") return null;
  const { id, status, progress, message } = found;
  return { id, status, progress, message };
}

/**
 * A small matter's comparison ends within seconds of its proposal, and is worth waiting for. A large
 * one's may take long, and firms whose time to object is running get the report without it.
 */
export async function finishedComparisonId(
  db: Database,
  record: ListedRecord,
): Promise<string | undefined> {
  for (;;) {
    const comparison = await comparisonFor(db, record);
    if (!comparison || comparison.status === "done") return comparison?.id;
    if (Date.now() - record.createdAt.getTime() > COMPARISON_WAIT_MILLISECONDS) return undefined;
    await setTimeout(POLL_MILLISECONDS);
  }
}
