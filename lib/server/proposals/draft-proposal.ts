import { proposedAwards } from "@/lib/fees/ledger/award-changes";
import { fingerprint } from "@/lib/fingerprint";
import type { MatterGrant } from "../access/grant";
import { type Database, database } from "../database/client";
import { draftAwards } from "../ledger/draft-awards";
import { workingLedger } from "../ledger/working-ledger";
import { type Blocker, proposalBlockers } from "../matters/blockers";
import { workingProtocol } from "../matters/protocol";
import { type AllocationRun, allocationRun } from "../runs/allocation-runs";
import { currentProposal, type StoredProposal, type StoredTerms } from "./current-proposal";

export interface DraftProposal {
  blockers: Blocker[];
  /** Null until there is a current run that the ledger can divide. */
  content: { run: AllocationRun; terms: StoredTerms; digest: string } | null;
  previous: StoredProposal | null;
}

/** What would be proposed now. */
export async function draftProposal(db: Database, matterId: string): Promise<DraftProposal> {
  const { ledger, lodestar, findings } = await workingLedger(db, matterId);
  const draft = await draftAwards(db, matterId, ledger);
  const blockers = await proposalBlockers(db, matterId);
  const previous = await currentProposal(db, matterId);
  if (draft.fault) blockers.push({ message: draft.fault, path: "ledger/awards" });
  if (!draft.awards) return { blockers, content: null, previous };

  const { run, awards } = draft;
  const proposed = proposedAwards(await workingProtocol(db, matterId), awards);
  const terms = { ledger, awards, lodestar, findings, proposed };
  return { blockers, content: { run, terms, digest: fingerprint(terms) }, previous };
}

/** Firms for which nobody can sign in, and which no mail will reach. */
export async function firmsToServeOnPaper({
  matter,
}: MatterGrant<"results.view">): Promise<string[]> {
  const firms = await database().participant.findMany({
    where: {
      matterId: matter.id,
      kind: "firm",
      removedAt: null,
      memberships: { none: { removedAt: null } },
    },
    orderBy: { position: "asc" },
    select: { name: true },
  });
  return firms.map(({ name }) => name);
}

/** `hasNewShares` marks a revision that the ballots, and not the ledger alone, have brought about. */
export async function readDraftProposal(
  grant: MatterGrant<"results.view">,
): Promise<DraftProposal & { hasNewShares: boolean }> {
  const draft = await draftProposal(database(), grant.matter.id);
  const { content, previous } = draft;
  if (!content || !previous) return { ...draft, hasNewShares: false };
  const earlier = await allocationRun(database(), grant.matter.id, previous.runId);
  const [before, after] = [earlier!, content.run].map(({ allocation }) =>
    allocation.firms.map(({ share }) => share).join(),
  );
  return { ...draft, hasNewShares: before !== after };
}
