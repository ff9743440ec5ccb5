import { InputError } from "@/lib/errors";
import { fingerprint } from "@/lib/fingerprint";
import { MAX_JOBS_PER_USER } from "@/lib/limits";
import type { Database } from "../database/client";
import { toJson } from "../database/json";
import { enqueue } from "../queue/enqueue";

export const UNFINISHED = { in: ["queued" as const, "running" as const] };

export interface NewRun {
  /** Names the handler, `workers/runs/<kind>.ts`. */
  kind: string;
  label: string;
  ownerId: string;
  matterId?: string;
  input: object;
  seed: number;
  /** Takes the slots that long work can't fill. */
  urgent?: boolean;
}

/** Stores the run and its job in the caller's transaction, and gives the run's id. */
export async function startRun(db: Database, { urgent, ...run }: NewRun): Promise<string> {
  const waiting = await db.run.count({ where: { ownerId: run.ownerId, status: UNFINISHED } });
  if (waiting >= MAX_JOBS_PER_USER) {
    throw new InputError(
      "too-many-jobs",
      `You have ${MAX_JOBS_PER_USER} jobs waiting or under way, which is the limit. Wait for one to end, or cancel one.`,
    );
  }
  const { id } = await db.run.create({
    data: { ...run, input: toJson(run.input), inputHash: fingerprint(run.input) },
    select: { id: true },
  });
  await enqueue(db, urgent ? "urgent-run" : "long-run", id);
  return id;
}
