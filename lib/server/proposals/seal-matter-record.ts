import type { MatterContents } from "@/lib/fees/record/record";
import {
  digestParts,
  SEALING_ACTION,
  sealingDetail,
  sealRecord,
} from "@/lib/fees/record/seal-record";
import { serializeRecord } from "@/lib/fees/record/serialize-record";
import { auditChain } from "../audit/read-audit-log";
import type { MatterChange } from "../matters/change-matter";
import { recordedObjections } from "../objections/recorded-objections";
import { allProposals, recordProposal } from "./current-proposal";
import { matterCaption } from "./matter-caption";
import { recordedDistributions } from "./recorded-distributions";
import { storedBasis } from "./stored-basis";

/** Keeps the record as it now stands. Every change to what a report says ends with this. */
export async function sealMatterRecord(change: MatterChange, occasion: string): Promise<void> {
  const { db, matter } = change;
  const proposals = await allProposals(db, matter.id);
  const { id: proposalId, terms, adoption } = proposals[proposals.length - 1];
  const { release, methodVersion, ...basis } = await storedBasis(db, proposalId);
  const { ledger, awards, lodestar, findings } = terms;
  const contents: MatterContents = {
    kind: "matter",
    matter: await matterCaption(db, matter),
    ...basis,
    ledger,
    awards,
    lodestar,
    findings,
    proposals: proposals.map(recordProposal),
    objections: await recordedObjections(db, matter.id),
    final: adoption && { at: adoption.createdAt.toISOString(), authority: adoption.authority },
    distributions: await recordedDistributions(db, matter.id),
  };

  const digests = digestParts(contents);
  await change.audit(SEALING_ACTION, sealingDetail(digests));
  const audit = await auditChain(db, matter.id);
  const record = sealRecord(contents, { release, methodVersion, digests, audit });
  await db.courtRecord.createMany({
    data: {
      matterId: matter.id,
      number: (await db.courtRecord.count({ where: { matterId: matter.id } })) + 1,
      proposalId,
      occasion,
      fingerprint: record.fingerprint,
      text: serializeRecord(record),
    },
  });
}
