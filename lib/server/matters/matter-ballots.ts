import type { AllocationInput } from "@/lib/fees/allocation";
import { countedRatings, type MatterBallots } from "@/lib/fees/counted-ratings";
import { assessCoverage } from "@/lib/fees/coverage";
import { standingBallots } from "../ballots/standing-ballots";
import type { Database } from "../database/client";
import { formulaTerms } from "../ledger/formula-terms";
import { workingProtocol } from "./protocol";

type FurtherExclusions = MatterBallots["exclusions"];

/** The ballots and decisions as they stand, or as they would after further exclusions. */
export async function matterBallots(
  db: Database,
  matterId: string,
  further: FurtherExclusions = [],
): Promise<MatterBallots> {
  const rules = await workingProtocol(db, matterId);
  const exclusions = await db.exclusion.findMany({
    where: { matterId, liftedAt: null },
    select: { raterId: true, ratedId: true },
  });
  const affiliations = await db.affiliation.findMany({ where: { matterId } });
  const matter: MatterBallots = {
    // A draft may have no disclosure yet, and no rating's count depends on it.
    protocol: { ...rules, disclosure: rules.disclosure ?? "open" },
    ballots: await standingBallots(db, matterId),
    exclusions: [...exclusions, ...further],
    affiliations: affiliations.map(({ firmId, otherFirmId }) => [firmId, otherFirmId]),
    outsideFormula: [],
  };
  const { fixedCents } = await formulaTerms(db, matterId);
  return { ...matter, outsideFormula: unlinkedAmong([...fixedCents.keys()], matter) };
}

function unlinkedAmong(firmIds: string[], matter: MatterBallots): string[] {
  if (firmIds.length === 0) return [];
  const coverage = assessCoverage(countedRatings(matter), matter.protocol.selfRatings);
  const unlinked = new Set([
    ...coverage.unratedFirms.map(({ name }) => name),
    ...coverage.unlinkedGroups.flatMap(({ firms }) => firms),
  ]);
  return matter.protocol.firms
    .filter(({ id, name }) => firmIds.includes(id) && unlinked.has(name))
    .map(({ id }) => id);
}

/** What a run started now would be given. */
export async function allocationInput(db: Database, matterId: string): Promise<AllocationInput> {
  const { divisibleCents, fixedCents } = await formulaTerms(db, matterId);
  const matter = await matterBallots(db, matterId);
  const outsideCents = matter.outsideFormula.reduce(
    (sum, id) => sum + (fixedCents.get(id) ?? 0),
    0,
  );
  return countedRatings(matter, Math.max(0, divisibleCents - outsideCents));
}
