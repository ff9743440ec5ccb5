import type { Estimate, ResultColumn, ResultTable } from "../findings";
import type { DisagreementResult } from "./result";

const ESTIMATE_COLUMNS = ["Difference", "95% from", "95% to"].map((heading): ResultColumn => ({
  heading,
  format: "percent",
}));

function cells({ estimate, interval }: Estimate): number[] {
  return [estimate, ...interval];
}

export function resultTables(result: DisagreementResult): ResultTable[] {
  return [
    {
      name: "effects",
      title: "How much the judges matter, beside the ordinary disparities",
      columns: [{ heading: "Comparison" }, ...ESTIMATE_COLUMNS],
      rows: [
        ...result.quintiles.map((one, at) => [`Fifth ${at + 2} against the lowest`, ...cells(one)]),
        ...result.extremes.map((one) => [
          `Top against bottom ${Math.round(100 * one.tail)}%`,
          ...cells(one),
        ]),
        ...result.reassignedByBins.map((one) => [`Reassigned, ${one.bins} bins`, ...cells(one)]),
        [
          "Ordinary: top against bottom fifth by judges' overall rates",
          ...cells(result.ordinaryGap),
        ],
        ...result.traits.map(({ trait, disparity }) => [
          `Ordinary: benches with ${trait}`,
          ...cells(disparity),
        ]),
      ],
    },
    {
      name: "judges",
      title: "The busiest judges, each against the others in the same pools",
      columns: [
        { heading: "Judge" },
        { heading: "Cases", format: "count" },
        { heading: "Rate", format: "percent" },
        ...ESTIMATE_COLUMNS,
      ],
      rows: result.judges.map((one) => [
        one.name ? `${one.name} (${one.judge})` : one.judge,
        one.cases,
        one.rate,
        ...cells(one.disparity),
      ]),
    },
    {
      name: "learners",
      title: "The learners' weights",
      columns: [
        { heading: "Learner" },
        { heading: "Predicting from cases", format: "decimal" },
        { heading: "Ranking panels", format: "decimal" },
      ],
      rows: result.learners.map(({ name, caseWeight, panelWeight }) => [
        name,
        caseWeight,
        panelWeight,
      ]),
    },
  ];
}
