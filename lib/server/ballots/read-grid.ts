import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import { type CoverageSummary, summarizeCoverage } from "../matters/matter-coverage";
import { readRoster } from "../matters/roster";
import { enteredBallots } from "./standing-ballots";
import { sealedRaterIds } from "./write-grid";

export interface GridRater {
  id: string;
  name: string;
  isNeutral: boolean;
  /** It submitted its own ballot, of which the grid shows nothing. */
  isSealed: boolean;
  /** Pairs of a column and a score. */
  scores: [number, number][];
}

/** The first `firmCount` raters are the firms, and so also the columns. */
export interface Grid {
  coverage: CoverageSummary;
  firmCount: number;
  raters: GridRater[];
}

export async function readGrid({ matter }: MatterGrant<"ballots.enter">): Promise<Grid> {
  const db = database();
  const [coverage, roster, entered, sealed] = await Promise.all([
    summarizeCoverage(db, matter.id),
    readRoster(db, matter.id),
    enteredBallots(db, matter.id),
    sealedRaterIds({ db, matter }),
  ]);
  const columnOf = new Map(roster.firms.map(({ id }, column) => [id, column]));
  const rowOf = new Map(entered.map(({ raterId, ratings }) => [raterId, ratings]));
  return {
    coverage,
    firmCount: roster.firms.length,
    raters: roster.raters.map(({ id, name, kind }) => ({
      id,
      name,
      isNeutral: kind === "neutral",
      isSealed: sealed.has(id),
      scores: (rowOf.get(id) ?? [])
        .filter(({ ratedId }) => columnOf.has(ratedId))
        .map(({ ratedId, score }) => [columnOf.get(ratedId)!, score]),
    })),
  };
}
