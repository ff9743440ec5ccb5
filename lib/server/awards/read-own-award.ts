import type { FirmAward, RatingAccount } from "@/lib/fees/allocation";
import { type ConfidentialAccount, confidentialAccount } from "@/lib/fees/disclosure";
import type { LedgerLine } from "@/lib/fees/ledger/ledger";
import { type MatterGrant, ownParticipantId } from "../access/grant";
import { database } from "../database/client";
import { allProposals } from "../proposals/current-proposal";
import { isOpenMatter } from "../proposals/is-open-matter";
import { storedBasis } from "../proposals/stored-basis";
import { explainedAllocation } from "../runs/allocation-runs";

export interface FullAccount {
  /** Whose account this is. Undefined for a firm outside the formula. */
  firm?: FirmAward;
  received: RatingAccount[];
  given: RatingAccount[];
  ratersReasons: { rater: string; reason: string }[];
  /** Under open disclosure, the firms whose accounts may be shown in its place. */
  firms: { id: string; name: string }[];
}

/** All that reaches a firm about its award. What is not in here can't reach its browser. */
export interface OwnAward {
  name: string;
  /** Undefined for a firm added to the roster since the proposal. */
  line?: LedgerLine;
  formulaCents: number;
  objectionsCloseAt: Date;
  protectiveOrder: string | null;
  account: ({ level: "full" } & FullAccount) | ({ level: "confidential" } & ConfidentialAccount);
}

export async function readOwnAward(
  grant: MatterGrant<"award.view">,
  aboutId?: string,
): Promise<OwnAward> {
  const db = database();
  const firmId = ownParticipantId(grant);
  const proposals = await allProposals(db, grant.matter.id);
  const { id, runId, terms, objectionsCloseAt } = proposals.at(-1)!;
  const [{ name, protectiveOrder }, isOpen, { protocol, ballots }, allocation] = await Promise.all([
    db.participant.findUniqueOrThrow({ where: { id: firmId } }),
    isOpenMatter(db, grant.matter),
    storedBasis(db, id),
    explainedAllocation(db, runId),
  ]);
  const names = new Map(
    [...protocol.firms, ...protocol.neutrals].map((rater) => [rater.id, rater.name]),
  );
  const line = terms.awards.lines.find((listed) => listed.name === name);
  const award = {
    name,
    line,
    formulaCents: terms.awards.formulaCents,
    objectionsCloseAt,
    protectiveOrder,
  };

  if (!isOpen && !protectiveOrder) {
    const own = (ballots.find(({ raterId }) => raterId === firmId)?.ratings ?? [])
      .filter(({ ratedId }) => names.has(ratedId))
      .map(({ ratedId, score }) => ({ rated: names.get(ratedId)!, score }));
    const first = await explainedAllocation(db, proposals[0].runId);
    return {
      ...award,
      account: { level: "confidential", ...confidentialAccount(name, own, allocation, first) },
    };
  }

  const shownId = isOpen && aboutId && names.has(aboutId) ? aboutId : firmId;
  const shown = names.get(shownId);
  const ratings = allocation.ratings ?? [];
  const account: FullAccount = {
    firm: allocation.firms.find((firm) => firm.name === shown),
    received: ratings.filter(({ rated }) => rated === shown),
    given: ratings.filter(({ rater }) => rater === shown),
    ratersReasons: ballots.flatMap(({ raterId, ratings: given }) => {
      const reason = given.find(({ ratedId }) => ratedId === shownId)?.reason;
      return reason && names.has(raterId) ? [{ rater: names.get(raterId)!, reason }] : [];
    }),
    firms: isOpen ? protocol.firms : [],
  };
  return { ...award, account: { level: "full", ...account } };
}
