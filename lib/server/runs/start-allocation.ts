import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import type { MatterGrant } from "../access/grant";
import { changeMatter, type MatterChange } from "../matters/change-matter";
import { allocationInput } from "../matters/count-ballots";
import { startRun } from "./start-run";

export function startAllocation(grant: MatterGrant<"results.run">): Promise<string> {
  return changeMatter(grant, queueAllocation);
}

/** Runs the protocol's method on the ballots as they stand, with the collusion check beside it. */
export async function queueAllocation({ db, matter, user, audit }: MatterChange): Promise<string> {
  const input = await allocationInput(db, matter.id);
  const run = { ownerId: user.id, matterId: matter.id, input, seed: Number(matter.seed) };
  const label = METHOD_DESCRIPTIONS[input.method].title;
  const id = await startRun(db, { ...run, kind: "allocation", label, urgent: true });
  await startRun(db, { ...run, kind: "collusion", label: "Collusion check" });
  await audit("run.started", `Started run ${id} (${label}), and the collusion check.`);
  return id;
}
