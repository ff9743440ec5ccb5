import type { ProposedAward } from "@/lib/fees/ledger/award-changes";
import type { ProposalTerms, RecordedProposal } from "@/lib/fees/record/record";
import type { Database } from "../database/client";
import type { Adoption, Proposal } from "../database/generated/client";
import { fromJson } from "../database/json";

/** What `Proposal.terms` holds. */
export interface StoredTerms extends ProposalTerms {
  /** The awards again, by the firms' ids. */
  proposed: ProposedAward[];
}

/** A proposal without its sealed basis. Every firm may see all of it. */
export interface StoredProposal extends Omit<Proposal, "terms" | "basis"> {
  terms: StoredTerms;
  adoption: Adoption | null;
}

/** Oldest first. */
export async function allProposals(db: Database, matterId: string): Promise<StoredProposal[]> {
  const rows = await db.proposal.findMany({
    where: { matterId },
    orderBy: { number: "asc" },
    omit: { basis: true },
    include: { adoption: true },
  });
  return rows.map((row) => ({ ...row, terms: fromJson<StoredTerms>(row.terms) }));
}

export async function currentProposal(
  db: Database,
  matterId: string,
): Promise<StoredProposal | null> {
  return (await allProposals(db, matterId)).at(-1) ?? null;
}

export function recordProposal(proposal: StoredProposal): RecordedProposal {
  return {
    number: proposal.number,
    at: proposal.createdAt.toISOString(),
    objectionsCloseAt: proposal.objectionsCloseAt.toISOString(),
    reason: proposal.reason,
    awards: proposal.terms.proposed,
  };
}

/** A reopened matter has left the proposed stage, but its firms have still seen the awards. */
export async function hasProposal(db: Database, matterId: string): Promise<boolean> {
  return (await db.proposal.count({ where: { matterId } })) > 0;
}
