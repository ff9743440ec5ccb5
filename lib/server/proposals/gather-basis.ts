import type { Allocation } from "@/lib/fees/allocation";
import { describeRuleChanges } from "@/lib/fees/describe-protocol";
import type { BallotRating } from "@/lib/fees/receipts";
import type { ProposalBasis } from "@/lib/fees/record/record";
import { recordBallot, recordFormula } from "@/lib/fees/record/record-parts";
import type { Database } from "../database/client";
import type { Matter } from "../database/generated/client";
import { fromJson } from "../database/json";
import { countBallots } from "../matters/count-ballots";
import { protocolVersions } from "../matters/protocol";
import { thinlyRatedFirms } from "../matters/thin-firms";

/** Copies all that the shares came from, so that no later amendment or exclusion can alter it. */
export async function gatherBasis(
  db: Database,
  matter: Matter,
  allocation: Allocation,
): Promise<ProposalBasis> {
  const matterId = matter.id;
  const { protocol, affiliations, outsideFormula } = (await countBallots(db, matterId)).matter;
  const versions = await protocolVersions(db, matterId);
  const ballots = await db.ballot.findMany({ where: { matterId, supersededAt: null } });
  const exclusions = await db.exclusion.findMany({
    where: { matterId, liftedAt: null },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const positions = new Map(
    [...protocol.firms, ...protocol.neutrals].map(({ id }, at) => [id, at]),
  );
  const positionOf = (id: string): number => positions.get(id) ?? positions.size;

  return {
    protocol,
    protocolHistory: versions.map(({ change, reason, createdAt, protocol: after }, index) => ({
      change,
      changes: index > 0 ? describeRuleChanges(versions[index - 1].protocol, after) : [],
      reason,
      at: createdAt.toISOString(),
    })),
    firstClose: {
      at: matter.firstClosedAt!.toISOString(),
      protocol: versions.find(({ number }) => number === matter.seedProtocolVersion)!.protocol,
      receipts: matter.seedReceipts,
    },
    ballots: ballots
      .sort((first, second) => positionOf(first.raterId) - positionOf(second.raterId))
      .map(({ raterId, ratings, salt, receipt, source, submittedAt }) => ({
        ...recordBallot({ raterId, salt, ratings: fromJson<BallotRating[]>(ratings) }, receipt),
        source,
        submittedAt: submittedAt.toISOString(),
      })),
    affiliations,
    exclusions: exclusions.map(({ raterId, ratedId, reason, createdAt }) => ({
      raterId,
      ratedId,
      reason,
      at: createdAt.toISOString(),
    })),
    outsideFormula,
    thinCoverage: (await thinlyRatedFirms(db, matterId)).map(({ firm }) => ({
      name: firm.name,
      reason: firm.thinCoverageReason ?? "",
    })),
    seed: allocation.seed,
    formula: recordFormula(allocation),
  };
}
