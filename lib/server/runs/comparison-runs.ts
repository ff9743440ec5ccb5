import { InputError } from "@/lib/errors";
import type { Allocation } from "@/lib/fees/allocation";
import type { Comparison } from "@/lib/fees/compare-methods";
import type { MatterGrant } from "../access/grant";
import { type Database, database } from "../database/client";
import type { Run } from "../database/generated/client";
import { fromJson } from "../database/json";
import { changeMatter, type MatterChange } from "../matters/change-matter";
import { startRun } from "./start-run";
import { RUN_STATE, type RunState } from "./watch-run";

export interface ComparisonRun extends RunState {
  /** Null until the run is done. */
  comparison: Comparison | null;
}

/** The latest comparison on this allocation run's input and seed. One from before it may predate an upgrade. */
export async function comparisonRun(
  db: Database,
  {
    matterId,
    inputHash,
    seed,
    createdAt,
  }: Pick<Run, "matterId" | "inputHash" | "seed" | "createdAt">,
): Promise<ComparisonRun | null> {
  const found = await db.run.findFirst({
    where: { matterId, inputHash, seed, kind: "comparison", createdAt: { gte: createdAt } },
    orderBy: { createdAt: "desc" },
    select: { ...RUN_STATE, result: true },
  });
  if (!found) return null;
  const { result, ...state } = found;
  return { ...state, comparison: state.status === "done" ? fromJson<Comparison>(result) : null };
}

export function startComparison(grant: MatterGrant<"results.run">, runId: string): Promise<void> {
  return changeMatter(grant, (change) => queueComparison(change, runId));
}

/** Runs every method on an allocation run's own input, unless that is done or under way. */
export async function queueComparison(
  { db, matter, user, audit }: MatterChange,
  runId: string,
): Promise<void> {
  const allocation = await db.run.findFirst({
    where: { id: runId, matterId: matter.id, kind: "allocation", status: "done" },
    select: { matterId: true, inputHash: true, seed: true, createdAt: true, input: true },
  });
  if (!allocation) throw new InputError("hidden", "That allocation was not found.");
  const earlier = await comparisonRun(db, allocation);
  if (earlier && earlier.status !== "failed" && earlier.status !== "cancelled") return;
  const id = await startRun(db, {
    kind: "comparison",
    label: "Comparison of methods",
    ownerId: user.id,
    matterId: matter.id,
    input: fromJson<object>(allocation.input),
    seed: Number(allocation.seed),
  });
  await audit("run.started", `Started run ${id}, which compares all methods on run ${runId}.`);
}

/** The finished allocation whose input a comparison took. */
export async function comparedAllocation(comparisonId: string): Promise<Allocation> {
  const db = database();
  const same = await db.run.findUniqueOrThrow({
    where: { id: comparisonId },
    select: { matterId: true, inputHash: true, seed: true },
  });
  const { result } = await db.run.findFirstOrThrow({
    where: { ...same, kind: "allocation", status: "done" },
    orderBy: [{ proposals: { _count: "desc" } }, { createdAt: "desc" }],
    select: { result: true },
  });
  return fromJson<Allocation>(result);
}
