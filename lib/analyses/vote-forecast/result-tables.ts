import type { ResultColumn, ResultTable } from "../findings";
import type { ForecastResult } from "./compute";
import { likelyVotes } from "./describe-result";
import type { Score } from "./score";
import type { Chances, Term } from "./terms";

export function resultTables(
  pending: Term,
  chances: Chances,
  { bench, backTest, standInTest }: ForecastResult,
): ResultTable[] {
  const tables: ResultTable[] = [
    {
      name: "forecasts",
      title: "The chance of a vote for the petitioner",
      columns: [
        { heading: "Id" },
        { heading: "Case" },
        { heading: "Likely votes", format: "count" },
        ...bench.map((heading): ResultColumn => ({ heading, format: "percent" })),
      ],
      rows: pending.sittings.map(({ subject }, at) => [
        subject.id,
        subject.name,
        likelyVotes(chances[at]),
        ...chances[at],
      ]),
    },
  ];
  if (backTest) {
    tables.push(
      scoreTable("back-test", "Back-test: each term forecast from those before it", [
        ["All the terms tested", backTest],
        ["The same, by each justice's record alone", backTest.plainRecord],
        ["The same, always picking the petitioner", backTest.alwaysReverse],
        ...backTest.terms.map((own): [string, Score] => [`The ${own.term} term`, own]),
      ]),
      {
        name: "calibration",
        title: "Calibration in the back-test",
        columns: [
          { heading: "Mean forecast", format: "percent" },
          { heading: "Voted for the petitioner", format: "percent" },
          { heading: "Votes", format: "count" },
        ],
        rows: backTest.calibration.map(({ forecast, observed, votes }) => [
          forecast,
          observed,
          votes,
        ]),
      },
    );
  }
  if (standInTest) {
    tables.push(
      scoreTable("stand-in-test", "Not a true forecast: the decided opinions' citations stand in", [
        ["Without citations", standInTest.withoutMap],
        ["With the place on the map (stand-in)", standInTest.withMap],
        ["The paper's procedure (stand-in)", standInTest.paper],
      ]),
    );
  }
  return tables;
}

function scoreTable(name: string, title: string, scores: [string, Score][]): ResultTable {
  return {
    name,
    title,
    columns: [
      { heading: "Forecasts" },
      { heading: "Votes", format: "count" },
      { heading: "Right", format: "percent" },
      { heading: "Brier score (lower is better)", format: "decimal" },
    ],
    rows: scores.map(([label, { votes, accuracy, brier }]) => [label, votes, accuracy, brier]),
  };
}
