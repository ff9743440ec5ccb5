import type { Coverage } from "@/lib/fees/coverage";
import type { MatterGrant } from "../access/grant";
import { type Database, database } from "../database/client";
import { countBallots } from "./count-ballots";

export interface CoverageSummary extends Pick<Coverage, "ready" | "sentences" | "soleLinks"> {
  firms: { name: string; raters: number }[];
  unlinkedGroups: string[][];
}

/** How well each firm is covered, without who rated it. */
export async function summarizeCoverage(db: Database, matterId: string): Promise<CoverageSummary> {
  const { ready, sentences, soleLinks, firms, unlinkedGroups } = (
    await countBallots(db, matterId)
  ).coverage();
  return {
    ready,
    sentences,
    soleLinks,
    firms: firms.map(({ name, raters }) => ({ name, raters: raters.length })),
    unlinkedGroups: unlinkedGroups.map((group) => group.firms),
  };
}

export function readCoverage(
  grant: MatterGrant<"matter.oversee" | "ballots.enter">,
): Promise<CoverageSummary> {
  return summarizeCoverage(database(), grant.matter.id);
}
