import { proposedAwards } from "@/lib/fees/ledger/award-changes";
import { fingerprint } from "@/lib/fingerprint";
import type { MatterGrant } from "../access/grant";
import { type Database, database } from "../database/client";
import { draftAwards } from "../ledger/draft-awards";
import { workingLedger } from "../ledger/working-ledger";
import { type Blocker, proposalBlockers } from "../matters/blockers";
import { workingProtocol } from "../matters/protocol";
import type { AllocationRun } from "../runs/allocation-runs";
import { currentProposal, type StoredProposal, type StoredTerms } from "./current-proposal";
import { findExposure } from "./find-exposure";
import { matterCaption } from "./matter-caption";

export interface DraftProposal {
  blockers: Blocker[];
  /** Null until there is a current run that the ledger can divide. */
  content: { run: AllocationRun; terms: StoredTerms; digest: string } | null;
  previous: StoredProposal | null;
  /** How it would give confidential ratings away, which takes an order or consent. */
  exposure: string | null;
}

/** What would be proposed now. */
export async function draftProposal(db: Database, matterId: string): Promise<DraftProposal> {
  const { ledger, lodestar, findings } = await workingLedger(db, matterId);
  const draft = await draftAwards(db, matterId, ledger);
  const blockers = await proposalBlockers(db, matterId);
  const previous = await currentProposal(db, matterId);
  if (draft.fault) blockers.push({ message: draft.fault, path: "ledger/awards" });
  if (!draft.awards) return { blockers, content: null, previous, exposure: null };

  const { run, awards } = draft;
  const proposed = proposedAwards(await workingProtocol(db, matterId), awards);
  const terms = { ledger, awards, lodestar, findings, proposed };
  const exposure = await findExposure(db, matterId, run, previous);
  return {
    blockers,
    content: { run, terms, digest: fingerprint(terms) },
    previous,
    exposure,
  };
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

export async function readDraftProposal({
  matter,
}: MatterGrant<"results.view">): Promise<DraftProposal & { signer: string }> {
  const draft = await draftProposal(database(), matter.id);
  return { ...draft, signer: (await matterCaption(database(), matter)).master };
}
