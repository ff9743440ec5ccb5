import type { Allocation } from "@/lib/fees/allocation";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { divideCents } from "@/lib/fees/money";
import { nameKey } from "@/lib/fees/names";
import type { MatterGrant } from "../access/grant";
import { type Database, database } from "../database/client";
import type { Run } from "../database/generated/client";
import { fromJson } from "../database/json";
import { remember } from "../database/remember";
import { countBallots } from "../matters/count-ballots";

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

/** The finished run that had today's ballots and rules. */
export async function currentAllocationRun(
  db: Database,
  matterId: string,
): Promise<AllocationRun | null> {
  const shown = await runAsItStands(db, matterId);
  return shown?.isCurrent ? shown.run : null;
}

/**
 * Without an id, the run last proposed while it is current, or else the latest. Shares don't depend
 * on the fund, so a run that is current divides today's amount.
 */
export async function runAsItStands(
  db: Database,
  matterId: string,
  id?: string,
): Promise<{ run: AllocationRun; isCurrent: boolean } | null> {
  if (!id) {
    const proposed = await db.proposal.findFirst({
      where: { matterId },
      orderBy: { number: "desc" },
      select: { runId: true },
    });
    const standing = proposed && (await runAsItStands(db, matterId, proposed.runId));
    if (standing?.isCurrent) return standing;
  }
  const run = await allocationRun(db, matterId, id);
  if (!run) return null;
  const { allocation } = run;
  const { hashWith, fundCents } = await countBallots(db, matterId);
  // An upgrade of the method leaves shares alone once the firms have seen them.
  const isCurrent =
    hashWith(allocation.fundCents) === run.inputHash &&
    (allocation.methodVersion === METHOD_DESCRIPTIONS[allocation.method].version ||
      (await db.proposal.count({ where: { runId: run.id } })) > 0);
  return {
    run: isCurrent ? { ...run, allocation: dividing(allocation, fundCents) } : run,
    isCurrent,
  };
}

function dividing(allocation: Allocation, fundCents: number): Allocation {
  const { firms, unallocated } = allocation;
  if (fundCents === allocation.fundCents) return allocation;
  const cents = divideCents(
    fundCents,
    [...firms.map(({ share }) => share), unallocated?.share ?? 0],
    [...firms.map(({ name }) => nameKey(name)), "\uffff"],
  );
  return {
    ...allocation,
    fundCents,
    firms: firms.map((firm, index) => ({ ...firm, awardCents: cents[index] })),
    unallocated: unallocated && { ...unallocated, cents: cents.at(-1) },
  };
}

/** A finished run's result, with `ratings` and `ballots`. */
export function explainedAllocation(db: Database, id: string): Promise<Allocation> {
  async function load(): Promise<Allocation> {
    const { result, details } = await db.run.findUniqueOrThrow({
      where: { id, status: "done" },
      select: { result: true, details: true },
    });
    return { ...fromJson<Allocation>(result), ...fromJson<object>(details) };
  }
  return remember(id, load, ({ ratings = [] }) => ratings.length);
}
