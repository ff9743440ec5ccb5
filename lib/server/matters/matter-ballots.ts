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
    where: { matterId },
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
  const { fixedFirmIds } = await formulaTerms(db, matterId);
  return { ...matter, outsideFormula: unlinkedAmong(fixedFirmIds, matter) };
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
  const { divisibleCents } = await formulaTerms(db, matterId);
  return countedRatings(await matterBallots(db, matterId), divisibleCents);
}
