import type { Computation } from "@/lib/numerics/computation";
import { checkIn, stage } from "@/lib/numerics/stage";
import { paperForecast } from "./paper-forecast";
import type { Docket } from "./read-docket";
import { RecordForecaster } from "./record-forecaster";
import {
  calibration,
  type CalibrationBin,
  type Score,
  score,
  type ScoredVote,
  scoredVotes,
} from "./score";
import { mapNeighbours, mapTerms } from "./term-map";
import type { Chances } from "./terms";

export interface BackTest extends Score {
  terms: (Score & { term: number })[];
  /** The same votes, by each justice's plain record, and by always forecasting the petitioner. */
  plainRecord: Score;
  alwaysReverse: Score;
  calibration: CalibrationBin[];
}

/** These used the decided opinions' citations, which no real forecast could have had. */
export interface StandInTest {
  withoutMap: Score;
  withMap: Score;
  paper: Score;
}

/** The indices of the last `count` decided terms, short of the first, which has no past. */
export function testedTerms({ decided }: Docket, count: number): number[] {
  return [...decided.keys()].slice(Math.max(1, decided.length - count));
}

export async function backTest(
  { decided }: Docket,
  forecaster: RecordForecaster,
  tested: number[],
  computation: Computation,
): Promise<{ summary: BackTest; votes: ScoredVote[] }> {
  const byTerm = [];
  for (const term of tested) {
    await checkIn(
      computation,
      byTerm.length / tested.length,
      `Back-testing the ${decided[term].year} term`,
    );
    byTerm.push(scoredVotes(decided[term], forecaster.forecast(term)));
  }
  const votes = byTerm.flat();
  const summary = {
    ...score(votes),
    terms: byTerm.map((own) => ({ term: own[0].term, ...score(own) })),
    plainRecord: score(
      tested.flatMap((term) => scoredVotes(decided[term], forecaster.plainRecords(term))),
    ),
    alwaysReverse: score(votes.map((vote) => ({ ...vote, chance: 1 }))),
    calibration: calibration(votes),
  };
  return { summary, votes };
}

/** Maps the past anew for each term. A term in which no case has citations is left out. */
export async function standInTest(
  { decided, usable, citations, votes }: Docket,
  tested: number[],
  withoutMap: ScoredVote[],
  computation: Computation,
): Promise<StandInTest | undefined> {
  const withMap: ScoredVote[] = [];
  const paper: ScoredVote[] = [];
  for (const [done, term] of tested.entries()) {
    const terms = decided.slice(0, term + 1);
    const own = stage(computation, done / tested.length, (done + 1) / tested.length);
    const map = await mapTerms(terms, citations, votes, own);
    if (!map) continue;
    const scored = (chances: Chances): ScoredVote[] => scoredVotes(decided[term], chances);
    withMap.push(...scored(new RecordForecaster(terms, usable, mapNeighbours(map)).forecast(term)));
    paper.push(...scored(paperForecast(decided[term], map, votes)));
  }
  const years = new Set(withMap.map(({ term }) => term));
  if (years.size === 0) return undefined;
  return {
    withoutMap: score(withoutMap.filter(({ term }) => years.has(term))),
    withMap: score(withMap),
    paper: score(paper),
  };
}
