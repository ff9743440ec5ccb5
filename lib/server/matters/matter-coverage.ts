import { countedRatings } from "@/lib/fees/counted-ratings";
import { assessCoverage, type Coverage } from "@/lib/fees/coverage";
import type { MatterGrant } from "../access/grant";
import { type Database, database } from "../database/client";
import { matterBallots } from "./matter-ballots";

/** It names each firm's raters, which no page may pass on before the close. */
export async function matterCoverage(db: Database, matterId: string): Promise<Coverage> {
  const input = countedRatings(await matterBallots(db, matterId));
  return assessCoverage(input, input.selfRatings);
}

export interface CoverageSummary extends Pick<Coverage, "ready" | "sentences" | "soleLinks"> {
  firms: { name: string; raters: number }[];
  unlinkedGroups: string[][];
}

/** How well each firm is covered, without who rated it. */
export async function summarizeCoverage(db: Database, matterId: string): Promise<CoverageSummary> {
  const { ready, sentences, soleLinks, firms, unlinkedGroups } = await matterCoverage(db, matterId);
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
