import type { ProposedAward } from "@/lib/fees/ledger/award-changes";
import { can, type MatterGrant } from "../access/grant";
import { database } from "../database/client";
import { currentProposal } from "../proposals/current-proposal";
import { isOpenMatter } from "../proposals/is-open-matter";
import type { RunState } from "../runs/watch-run";
import { comparisonFor, type ListedRecord, sealedRecords } from "./sealed-records";

export interface DocumentsView {
  /** Newest first. */
  records: ListedRecord[];
  isOpen: boolean;
  firms: ProposedAward[];
  /** Null if the last comparison of methods failed or was cancelled. */
  comparison: RunState | null;
}

/** Null for a reader, or at a stage, to which no proposal is open. */
export async function readDocuments(grant: MatterGrant): Promise<DocumentsView | null> {
  if (!can(grant, "proposal.view")) return null;
  const db = database();
  const records = await sealedRecords(db, grant.matter.id);
  return {
    records,
    isOpen: await isOpenMatter(db, grant.matter),
    firms: (await currentProposal(db, grant.matter.id))!.terms.proposed,
    comparison: await comparisonFor(db, records[0]),
  };
}
