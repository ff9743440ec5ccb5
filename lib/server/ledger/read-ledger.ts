import type { Ledger } from "@/lib/fees/ledger/ledger";
import { can, type MatterGrant } from "../access/grant";
import { recordView } from "../audit/record-view";
import { database } from "../database/client";
import { draftAwards } from "./draft-awards";
import { type WorkingLedger, workingLedger } from "./working-ledger";

export interface LedgerView extends WorkingLedger {
  awards?: Ledger;
  fault?: string;
}

export function readLedgerTerms(grant: MatterGrant<"matter.oversee">): Promise<WorkingLedger> {
  return workingLedger(database(), grant.matter.id);
}

/** The terms at any stage. The awards join them once the results may be seen. */
export async function readLedger(grant: MatterGrant<"matter.oversee">): Promise<LedgerView> {
  const working = await readLedgerTerms(grant);
  if (!can(grant, "results.view")) return working;
  await recordView(grant, "ledger");
  const { awards, fault } = await draftAwards(database(), grant.matter.id, working.ledger);
  return { ...working, awards, fault };
}
