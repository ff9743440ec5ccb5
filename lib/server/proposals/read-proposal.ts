import type { RecordedDistribution } from "@/lib/fees/record/record";
import { can, type MatterGrant } from "../access/grant";
import { database } from "../database/client";
import type { Blocker } from "../matters/blockers";
import { allProposals, type StoredProposal } from "./current-proposal";
import { finalBlockers } from "./final-blockers";
import { recordedDistributions } from "./recorded-distributions";

export interface ProposalView {
  /** Oldest first. */
  proposals: StoredProposal[];
  distributions: RecordedDistribution[];
  isOpenToObjections: boolean;
  /** For whoever could make it final. */
  blockers: Blocker[] | null;
}

/** Null for a reader, or at a stage, to which no proposal is open. */
export async function readProposal(grant: MatterGrant): Promise<ProposalView | null> {
  if (!can(grant, "proposal.view")) return null;
  const [db, { id, stage }] = [database(), grant.matter];
  const proposals = await allProposals(db, id);
  return {
    proposals,
    distributions: await recordedDistributions(db, id),
    isOpenToObjections: stage === "proposed" && proposals.at(-1)!.objectionsCloseAt > new Date(),
    blockers: can(grant, "matter.decide") ? await finalBlockers(db, id) : null,
  };
}
