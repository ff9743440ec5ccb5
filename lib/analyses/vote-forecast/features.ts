import type { Case } from "@/lib/citations/read-cases";
import { type SparseRows, SparseRowsBuilder } from "@/lib/learning/sparse-rows";
import { mean } from "@/lib/numerics/vectors";
import { courtStanding, justiceStanding } from "./standing";
import type { Sitting, Term } from "./terms";
import { Registry, TrackRecords } from "./track-records";
import { type ForecastColumn, type Traits, traitsOf } from "./traits";

/**
 * The prior standard deviation of each kind of feature's coefficient. A case's nine votes say
 * little more than one about the case, so what concerns the whole case is held in most tightly.
 */
const SCALES = {
  intercept: 3,
  courtRecord: 0.7,
  broadRecord: 0.4,
  fineRecord: 1.5,
  code: 0.033,
  codeByLean: 0.33,
  justiceCode: 0.055,
  /** Times as much, for a code with only a few values. */
  coarse: 2,
};
/** Shrinks a mean over the nearest cases on the map. */
const PRIOR_NEIGHBOURS = 10;

/** For each case with a place on the map, the nearest cases of earlier terms. */
export type Neighbours = Map<Case, Case[]>;

/** A row for each vote: term after term, sitting after sitting, justice after justice. */
export interface VoteFeatures {
  rows: SparseRows;
  /** Each justice's plain record by direction and issue area. */
  rates: number[];
}

type Entry = [column: number, value: number];
type Columns = Registry<number>;

/** How a decided case departed from what the records led one to expect. */
interface Surprise {
  slant: number;
  ofCourt: number;
  ofJustice: Map<string, number>;
}

/** Each row depends only on its case's facts and on the votes of earlier terms. */
export function voteFeatures(
  terms: Term[],
  usable: ForecastColumn[],
  neighbours?: Neighbours,
): VoteFeatures {
  let width = 0;
  const columns: Columns = new Registry(() => width++);
  const records = new TrackRecords();
  const builder = new SparseRowsBuilder();
  const surprises = new Map<Case, Surprise>();
  const rates: number[] = [];
  const numbered = (name: string, values: number[], scale: number): Entry[] =>
    values.map((value, at) => [columns.get(name, at), value * scale]);

  function addSitting({ subject, justices, reversals }: Sitting): void {
    const traits = traitsOf(subject, usable);
    const court = courtStanding(records, traits);
    const bench = justices.map((justice) => justiceStanding(records, traits, court, justice));
    const near = neighbours?.get(subject)?.flatMap((other) => surprises.get(other) ?? []) ?? [];
    const benchMeans = bench[0].broad.map((_, at) => mean(bench.map(({ broad }) => broad[at])));
    const ofCourt = [
      ...court.departures,
      ...nearbySurprise(near, traits.slant, (one) => one.ofCourt),
    ];
    const shared: Entry[] = [
      [columns.get("intercept"), SCALES.intercept],
      ...numbered("court", ofCourt, SCALES.courtRecord),
      ...numbered("bench", benchMeans, SCALES.broadRecord),
      ...codeEntries(columns.at("code"), traits, SCALES.code),
    ];
    const byLean = codeEntries(columns.at("code by lean"), traits, SCALES.codeByLean);

    bench.forEach(({ lean, rate, broad, fine }, seat) => {
      const justice = justices[seat];
      const nearby = nearbySurprise(near, traits.slant, (one) => one.ofJustice.get(justice));
      for (const [column, value] of byLean) builder.add(column, value * lean);
      for (const entries of [
        shared,
        numbered("broad", broad, SCALES.broadRecord),
        numbered("fine", [...fine, ...nearby], SCALES.fineRecord),
        justiceEntries(columns.at("justice").at(justice), traits),
      ]) {
        for (const [column, value] of entries) builder.add(column, value);
      }
      builder.endRow();
      rates.push(rate);
    });

    if (!reversals) return;
    const share = mean(reversals);
    court.note(share);
    bench.forEach((standing, seat) => standing.note(reversals[seat], share));
    if (!neighbours) return;
    const ofJustice = new Map(
      justices.map((name, seat) => [name, reversals[seat] - share - bench[seat].expected]),
    );
    surprises.set(subject, { slant: traits.slant, ofCourt: share - court.expected, ofJustice });
  }

  for (const { sittings } of terms) {
    sittings.forEach(addSitting);
    records.endTerm();
  }
  return { rows: builder.build(width), rates };
}

/** The mean surprise in the nearby cases: towards reversal, and towards this case's slant. */
function nearbySurprise(
  near: Surprise[],
  slant: number,
  size: (one: Surprise) => number | undefined,
): number[] {
  let [count, plain, slanted] = [PRIOR_NEIGHBOURS, 0, 0];
  for (const one of near) {
    const surprise = size(one);
    if (surprise === undefined) continue;
    count++;
    plain += surprise;
    slanted += surprise * slant * one.slant;
  }
  return [plain / count, slanted / count];
}

function codeEntries(columns: Columns, traits: Traits, scale: number): Entry[] {
  const { slant, petitionerKind, respondentKind, ...codes } = traits;
  const entries = partyEntries(columns, traits, scale);
  for (const [name, code] of Object.entries({ ...codes, petitionerKind, respondentKind })) {
    if (code === undefined) continue;
    entries.push(
      [columns.get(name, code), scale],
      [columns.get(name, code, "slant"), scale * slant],
    );
  }
  return entries;
}

function justiceEntries(columns: Columns, traits: Traits): Entry[] {
  const { justiceCode, coarse } = SCALES;
  return [
    [columns.get("slant", traits.slant), justiceCode * coarse],
    [columns.get("slant", traits.slant, traits.issueArea), justiceCode],
    ...partyEntries(columns, traits, justiceCode),
  ];
}

/** A party's strength counts for reversal when it is the petitioner, and against when it is not. */
function partyEntries(columns: Columns, traits: Traits, scale: number): Entry[] {
  const sides = [
    [traits.petitioner, traits.petitionerKind, scale],
    [traits.respondent, traits.respondentKind, -scale],
  ] as const;
  return sides.flatMap(([party, kind, signed]): Entry[] =>
    party === undefined
      ? []
      : [
          [columns.get("party", party), signed],
          [columns.get("kind of party", kind), signed * SCALES.coarse],
        ],
  );
}
