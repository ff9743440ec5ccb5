import type { Allocation, AllocationInput } from "@/lib/fees/allocation";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { fingerprint } from "@/lib/fingerprint";
import type { MatterGrant } from "../access/grant";
import { type Database, database } from "../database/client";
import type { Run } from "../database/generated/client";
import { fromJson } from "../database/json";
import { allocationInput } from "../matters/matter-ballots";

export type ListedRun = Omit<Run, "input" | "result" | "details">;

/** A finished allocation, without its account of each rating. */
export interface AllocationRun extends ListedRun {
  allocation: Allocation;
}

/** Newest first. */
export function listAllocationRuns(grant: MatterGrant<"results.view">): Promise<ListedRun[]> {
  return database().run.findMany({
    where: { matterId: grant.matter.id, kind: "allocation" },
    orderBy: { createdAt: "desc" },
    omit: { input: true, result: true, details: true },
  });
}

/** The finished run with this id, or else the latest. */
export async function allocationRun(
  db: Database,
  matterId: string,
  id?: string,
): Promise<AllocationRun | null> {
  const found = await db.run.findFirst({
    where: { matterId, id, kind: "allocation", status: "done" },
    orderBy: { createdAt: "desc" },
    omit: { input: true, details: true },
  });
  if (!found) return null;
  const { result, ...run } = found;
  return { ...run, allocation: fromJson<Allocation>(result) };
}

/** The latest finished run, if it had today's ballots and rules. Its fund may differ: shares don't. */
export async function currentAllocationRun(
  db: Database,
  matterId: string,
): Promise<AllocationRun | null> {
  const run = await allocationRun(db, matterId);
  if (!run) return null;
  const input = { ...(await allocationInput(db, matterId)), fundCents: run.allocation.fundCents };
  return wouldRepeat(run, input) ? run : null;
}

/** Whether running this input now would give that run's result. */
export function wouldRepeat(
  { inputHash, allocation }: AllocationRun,
  input: AllocationInput,
): boolean {
  const { version } = METHOD_DESCRIPTIONS[input.method];
  return fingerprint(input) === inputHash && allocation.methodVersion === version;
}

/** A finished run whole: its input, and its result with `ratings` and `ballots`. */
export async function explainedRun(
  db: Database,
  id: string,
): Promise<{ input: AllocationInput; allocation: Allocation }> {
  const { input, result, details } = await db.run.findUniqueOrThrow({ where: { id } });
  return {
    input: fromJson<AllocationInput>(input),
    allocation: { ...fromJson<Allocation>(result), ...fromJson<object>(details) },
  };
}
