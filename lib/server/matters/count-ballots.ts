import type { AllocationInput } from "@/lib/fees/allocation";
import { countedRatings, type MatterBallots } from "@/lib/fees/counted-ratings";
import { assessCoverage, type Coverage } from "@/lib/fees/coverage";
import { sumOf } from "@/lib/fees/ledger/ledger";
import { fingerprint } from "@/lib/fingerprint";
import { ballotsVersion, standingBallots } from "../ballots/standing-ballots";
import type { Database } from "../database/client";
import { remember } from "../database/remember";
import { formulaTerms } from "../ledger/formula-terms";
import { workingProtocol } from "./protocol";

type Decisions = Omit<MatterBallots, "ballots" | "outsideFormula">;

/** Which ratings count, and what follows from that. */
export interface Count extends Tally {
  /** What the formula would divide. */
  fundCents: number;
}

interface Tally {
  matter: MatterBallots;
  /** Without a fund. */
  input: AllocationInput;
  /** It names each firm's raters, which no page may pass on before the close. */
  coverage(): Coverage;
  /** The `inputHash` of a run on these ratings. */
  hashWith(fundCents?: number): string;
}

/** On the ballots and decisions as they stand, or as they would after further exclusions. */
export async function countBallots(
  db: Database,
  matterId: string,
  further: MatterBallots["exclusions"] = [],
): Promise<Count> {
  const decisions = await readDecisions(db, matterId, further);
  const { divisibleCents, fixedCents } = await formulaTerms(db, matterId);
  const fixedIds = [...fixedCents.keys()];
  const counted = await remember(
    fingerprint([decisions, fixedIds, await ballotsVersion(db, matterId)]),
    async () => tally({ ...decisions, ballots: await standingBallots(db, matterId) }, fixedIds),
    ({ input }) => input.ratings.length,
  );
  const outsideCents = sumOf(counted.matter.outsideFormula, (id) => fixedCents.get(id)!);
  return { ...counted, fundCents: Math.max(0, divisibleCents - outsideCents) };
}

/** What a run started now would be given. */
export async function allocationInput(db: Database, matterId: string): Promise<AllocationInput> {
  const { input, fundCents } = await countBallots(db, matterId);
  return { ...input, fundCents };
}

async function readDecisions(
  db: Database,
  matterId: string,
  further: MatterBallots["exclusions"],
): Promise<Decisions> {
  const rules = await workingProtocol(db, matterId);
  const exclusions = await db.exclusion.findMany({
    where: { matterId, liftedAt: null },
    select: { raterId: true, ratedId: true },
  });
  const affiliations = await db.affiliation.findMany({ where: { matterId } });
  return {
    // A draft may have no disclosure yet, and no rating's count depends on it.
    protocol: { ...rules, disclosure: rules.disclosure ?? "open" },
    exclusions: [...exclusions, ...further],
    affiliations: affiliations.map(({ firmId, otherFirmId }) => [firmId, otherFirmId]),
  };
}

function tally(given: Omit<MatterBallots, "outsideFormula">, fixedIds: string[]): Tally {
  const outsideFormula = unlinkedAmong(fixedIds, { ...given, outsideFormula: [] });
  const matter = { ...given, outsideFormula };
  const input = countedRatings(matter);
  const hashes = new Map<number | undefined, string>();
  let coverage: Coverage | undefined;
  return {
    matter,
    input,
    coverage: () => (coverage ??= assessCoverage(input, input.selfRatings)),
    hashWith(fundCents) {
      if (!hashes.has(fundCents)) hashes.set(fundCents, fingerprint({ ...input, fundCents }));
      return hashes.get(fundCents)!;
    },
  };
}

function unlinkedAmong(firmIds: string[], matter: MatterBallots): string[] {
  if (firmIds.length === 0) return [];
  const coverage = assessCoverage(countedRatings(matter), matter.protocol.selfRatings);
  const unlinked = new Set(unlinkedFirms(coverage));
  return matter.protocol.firms
    .filter(({ id, name }) => firmIds.includes(id) && unlinked.has(name))
    .map(({ id }) => id);
}

export function unlinkedFirms({ unratedFirms, unlinkedGroups }: Coverage): string[] {
  return [...unratedFirms.map(({ name }) => name), ...unlinkedGroups.flatMap(({ firms }) => firms)];
}
