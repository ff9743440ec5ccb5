import { sumOf } from "@/lib/fees/ledger/ledger";
import type { ProposalBasis, Provenance } from "@/lib/fees/record/record";
import type { Database } from "../database/client";
import { fromJson } from "../database/json";
import { remember } from "../database/remember";

/** What `Proposal.basis` holds. A record sealed after an upgrade still names the release that can recompute it. */
export type StoredBasis = ProposalBasis & Provenance;

export function storedBasis(db: Database, id: string): Promise<StoredBasis> {
  async function load(): Promise<StoredBasis> {
    const { basis } = await db.proposal.findUniqueOrThrow({
      where: { id },
      select: { basis: true },
    });
    return fromJson<StoredBasis>(basis);
  }
  return remember(id, load, ({ ballots }) => sumOf(ballots, ({ ratings }) => ratings.length));
}
