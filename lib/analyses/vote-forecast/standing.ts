import type { TrackRecords } from "./track-records";
import type { Traits } from "./traits";

const USUAL_REVERSAL_RATE = 0.6;

/** What the Court's and its justices' records say of one case. All are shares of votes. */
export interface CourtStanding {
  byDirection: number;
  /** By direction and issue area. */
  expected: number;
  /** How far the Court departs from that in cases that share each trait. */
  departures: number[];
  note(shareForPetitioner: number): void;
}

export interface JusticeStanding {
  /** How much more often than the rest of the bench the justice votes the liberal way. */
  lean: number;
  /** The record by direction and issue area, which the back-test takes as the mark to beat. */
  rate: number;
  /** How far the justice is expected to depart from the bench, going by the lean in this area. */
  expected: number;
  /** Measures that vary widely and overlap, and finer ones that each add a little. */
  broad: number[];
  fine: number[];
  note(reverses: number, shareForPetitioner: number): void;
}

// Each number given to `mean` is how many cases it takes for a record to count as much as its prior.

export function courtStanding(records: TrackRecords, traits: Traits): CourtStanding {
  const { slant, issueArea, issue, petitioner, respondent, caseSource } = traits;
  const overall = records.recent.get("court");
  const inDirection = records.recent.get("court", slant);
  const inArea = records.medium.get("court", slant, issueArea);
  const byDirection = inDirection.mean(10, overall.mean(1, USUAL_REVERSAL_RATE));
  const expected = byDirection + inArea.mean(15);
  const alike = [issue, petitioner, respondent, caseSource, traits.certReason, traits.lcDisposition]
    .flatMap((code, trait) => [
      [trait, code],
      [trait, code, slant],
    ])
    .map((keys) => (keys[1] === undefined ? undefined : records.long.get("court", ...keys)));
  return {
    byDirection,
    expected,
    departures: [inArea, ...alike].map((record) => record?.mean(15) ?? 0),
    note(share) {
      overall.note(share);
      inDirection.note(share);
      inArea.note(share - byDirection);
      for (const record of alike) record?.note(share - expected);
    },
  };
}

export function justiceStanding(
  records: TrackRecords,
  traits: Traits,
  court: CourtStanding,
  justice: string,
): JusticeStanding {
  const { slant, issueArea, issue, petitioner, respondent } = traits;
  const [recent, medium, long] = [records.recent, records.medium, records.long].map((registry) =>
    registry.at("justice").at(justice),
  );
  const leans = [recent.get("lean"), medium.get("lean", issueArea), long.get("lean", issue)];
  const [lean, areaLean, issueLean] = [leans[0].mean(8), leans[1].mean(15), leans[2].mean(8)];
  const expected = slant * (lean + areaLean);
  const rates = [recent.get("rate", slant), medium.get("rate", slant, issueArea)];
  const byDirection = rates[0].mean(20, court.byDirection);
  const rate = rates[1].mean(15, byDirection);
  const habits = [
    medium.get("habit"),
    long.get("petitioner", petitioner),
    long.get("respondent", respondent),
  ];

  // How sharply each kind of case divides liberals from conservatives, whoever is on the bench.
  const divides = [
    petitioner,
    respondent,
    issue,
    issueArea,
    traits.certReason,
    traits.lcDisagreement,
  ].map((code, trait) => ({
    record: records.long.get("divide", trait, code),
    pull: trait < 2 ? lean : slant * lean,
  }));
  return {
    lean,
    rate,
    expected,
    broad: [
      lean,
      lean + areaLean,
      slant * lean,
      expected,
      byDirection - USUAL_REVERSAL_RATE,
      rate - USUAL_REVERSAL_RATE,
    ],
    fine: [
      slant * issueLean,
      ...habits.map((record) => record.mean(25)),
      ...divides.map(({ record, pull }) => pull * record.mean(3)),
    ],
    note(reverses, share) {
      const departure = reverses - share;
      leans[0].noteAgainst(departure, slant);
      leans[1].noteAgainst(departure - slant * lean, slant);
      leans[2].noteAgainst(departure - expected, slant);
      for (const record of rates) record.note(reverses);
      for (const record of habits) record.note(departure - expected);
      for (const { record, pull } of divides) record.noteAgainst(departure - expected, pull);
    },
  };
}
