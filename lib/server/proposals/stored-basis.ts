import type { ProposalBasis, Provenance } from "@/lib/fees/record/record";
import type { Database } from "../database/client";
import { fromJson } from "../database/json";

/** What `Proposal.basis` holds. A record sealed after an upgrade still names the release that can recompute it. */
export type StoredBasis = ProposalBasis & Provenance;

export async function storedBasis(db: Database, proposalId: string): Promise<StoredBasis> {
  const where = { id: proposalId };
  const { basis } = await db.proposal.findUniqueOrThrow({ where, select: { basis: true } });
  return fromJson<StoredBasis>(basis);
}
