import type { BiasInput } from "@/lib/fees/bias/check-bias";
import { readAttributes } from "@/lib/fees/bias/read-attributes";
import type { TableAnswers } from "@/lib/tables/questions";
import type { TableSource } from "@/lib/tables/source";
import { isUnderWay } from "@/lib/ui/run-status";
import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import { workingLedger } from "../ledger/working-ledger";
import { changeMatter, type MatterChange } from "../matters/change-matter";
import { allocationInput } from "../matters/count-ballots";
import { readRoster, rosterNames } from "../matters/roster";
import { startRun } from "../runs/start-run";
import { latestRunOf } from "./current-check";

export function startCollusionCheck(grant: MatterGrant<"checks.run">): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { db, matter } = change;
    if (isUnderWay(await latestRunOf(db, matter.id, "collusion"))) return;
    await queueCheck(change, "collusion", "Collusion check", await allocationInput(db, matter.id));
  });
}

/** Without a file of attributes, it tests only for a lean toward large or small firms. */
export async function startBiasCheck(
  grant: MatterGrant<"checks.run">,
  source: TableSource | null,
  answers: TableAnswers,
): Promise<void> {
  const { firms } = rosterNames(await readRoster(database(), grant.matter.id));
  const attributes = source ? await readAttributes(source, firms, answers) : [];
  await changeMatter(grant, async (change) => {
    const { db, matter } = change;
    const { lodestar } = await workingLedger(db, matter.id);
    const { neutrals } = rosterNames(await readRoster(db, matter.id));
    const input: BiasInput = {
      ratings: await allocationInput(db, matter.id),
      attributes,
      lodestar,
      neutrals,
    };
    await queueCheck(change, "bias", "Bias check", input);
  });
}

async function queueCheck(
  { db, matter, user, audit }: MatterChange,
  kind: string,
  label: string,
  input: object,
): Promise<void> {
  const seed = Number(matter.seed);
  const id = await startRun(db, {
    kind,
    label,
    input,
    seed,
    ownerId: user.id,
    matterId: matter.id,
  });
  await audit("run.started", `Started run ${id} (${label}).`);
}
