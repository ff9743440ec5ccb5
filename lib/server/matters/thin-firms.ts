import { ENOUGH_RATERS } from "@/lib/fees/coverage/coverage-facts";
import type { Database } from "../database/client";
import { formulaTerms } from "../ledger/formula-terms";
import { countBallots } from "./count-ballots";
import { readRoster, type RosterEntry } from "./roster";

export interface ThinFirm {
  firm: RosterEntry;
  raters: number;
}

/** Firms with too few raters whose awards the formula sets. */
export async function thinlyRatedFirms(db: Database, matterId: string): Promise<ThinFirm[]> {
  const { fixedCents } = await formulaTerms(db, matterId);
  const coverage = (await countBallots(db, matterId)).coverage();
  const ratersOf = new Map(coverage.firms.map(({ name, raters }) => [name, raters]));
  const { firms, neutrals } = await readRoster(db, matterId);
  const neutralNames = new Set(neutrals.map(({ name }) => name));
  return firms.flatMap((firm) => {
    const raters = ratersOf.get(firm.name) ?? [];
    const isMended = fixedCents.has(firm.id) || raters.some((name) => neutralNames.has(name));
    if (raters.length >= ENOUGH_RATERS || isMended) return [];
    // A reason given for three raters does not cover one.
    const thinCoverageReason =
      raters.length < firm.thinCoverageRaters ? null : firm.thinCoverageReason;
    return [{ firm: { ...firm, thinCoverageReason }, raters: raters.length }];
  });
}
