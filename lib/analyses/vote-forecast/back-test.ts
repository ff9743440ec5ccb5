import type { Computation } from "@/lib/numerics/computation";
import { checkIn } from "@/lib/numerics/stage";
import type { Docket } from "./read-docket";
import type { RecordForecaster } from "./record-forecaster";
import {
  calibration,
  type CalibrationBin,
  type Score,
  score,
  type ScoredVote,
  scoredVotes,
} from "./score";
import standIn from "./stand-in.task";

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

/** A term in which no case has citations is left out. */
export async function standInTest(
  docket: Docket,
  tested: number[],
  withoutMap: ScoredVote[],
  { map, seed, progress }: Computation,
): Promise<StandInTest | undefined> {
  const report = (done: number): void =>
    progress(done / tested.length, "Back-testing with citations");
  report(0);
  const byTerm = await map(
    standIn,
    tested.map((term) => ({ docket, term, seed })),
    report,
  );
  const withMap = byTerm.flatMap((own) => own?.withMap ?? []);
  const years = new Set(withMap.map(({ term }) => term));
  if (years.size === 0) return undefined;
  return {
    withoutMap: score(withoutMap.filter(({ term }) => years.has(term))),
    withMap: score(withMap),
    paper: score(byTerm.flatMap((own) => own?.paper ?? [])),
  };
}
