import { appendAuditEntry, lockMatter } from "../audit/append-audit-entry";
import { type Database, database } from "../database/client";
import type { Prisma, Run } from "../database/generated/client";
import { toJson } from "../database/json";
import { UNFINISHED } from "./start-run";

/** One try at a run. A later try, or a cancellation, makes all its writes void. */
export interface Attempt {
  id: string;
  attempt: number;
}

export interface RunOutcome {
  result: object;
  /** The bulky part, which most pages don't load. */
  details?: object;
  /** Further writes that commit with the result, or not at all. */
  onStored?(db: Database): Promise<void>;
}

function stillCurrent({ id, attempt }: Attempt): Prisma.RunWhereInput {
  return { id, attempt, status: "running" };
}

/** Null when the run has ended or is gone. */
export async function beginAttempt(id: string): Promise<Attempt | null> {
  const [attempt] = await database().run.updateManyAndReturn({
    where: { id, status: UNFINISHED },
    data: { status: "running", attempt: { increment: 1 }, progress: 0, message: "Starting" },
    select: { id: true, attempt: true },
  });
  return attempt ?? null;
}

export function loadAttempt(attempt: Attempt): Promise<Run | null> {
  return database().run.findFirst({ where: stillCurrent(attempt) });
}

export async function isCurrent(attempt: Attempt): Promise<boolean> {
  return (await database().run.count({ where: stillCurrent(attempt) })) > 0;
}

export async function reportProgress(
  attempt: Attempt,
  report: { progress: number; message: string },
): Promise<void> {
  await database().run.updateMany({ where: stillCurrent(attempt), data: report });
}

export async function failAttempt(attempt: Attempt, message: string): Promise<void> {
  await database().run.updateMany({
    where: stillCurrent(attempt),
    data: { status: "failed", message, finishedAt: new Date() },
  });
}

export async function storeOutcome(run: Run, outcome: RunOutcome): Promise<void> {
  await database().$transaction(async (db) => {
    if (run.matterId) await lockMatter(db, run.matterId);
    const { count } = await db.run.updateMany({
      where: stillCurrent(run),
      data: {
        status: "done",
        progress: 1,
        message: "",
        finishedAt: new Date(),
        result: toJson(outcome.result),
        details: outcome.details && toJson(outcome.details),
      },
    });
    if (count === 0) return;
    await outcome.onStored?.(db);
    if (!run.matterId) return;
    await appendAuditEntry(db, run.matterId, {
      actor: "Meruit",
      action: "run.stored",
      detail: `Stored the result of run ${run.id} (${run.kind}).`,
    });
  });
}
