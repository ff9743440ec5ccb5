import type { Estimate, ResultColumn, ResultTable } from "../findings";
import type { BiasResult } from "./estimate-bias";
import { type Overlap, overlapSize } from "./overlaps";

function estimateColumns(heading: string, format: ResultColumn["format"]): ResultColumn[] {
  return [heading, "95% low", "95% high"].map((title) => ({ heading: title, format }));
}

function cells(value: Estimate | null | undefined): (number | null)[] {
  return value ? [value.estimate, ...value.interval] : [null, null, null];
}

export function resultTables(result: BiasResult, overlaps: Overlap[]): ResultTable[] {
  const { seenCases: seen, unseenCases: unseen } = result;
  const biases = [{ level: "All", ...result.bias }, ...(result.biasByLevel ?? [])];
  return [
    {
      name: "rates",
      title: "Rate of the outcome",
      columns: [{ heading: "Among" }, ...estimateColumns("Rate", "percent")],
      rows: [
        ["Cases found (observed)", result.observedRate, null, null],
        ["All cases (corrected)", ...cells(result.correctedRate)],
      ],
    },
    {
      name: "cases",
      title: "Cases found and unseen",
      columns: [{ heading: "Cases" }, ...estimateColumns("Number", "count")],
      rows: [
        ["Found, with the outcome", seen.withOutcome, null, null],
        ["Found, without it", seen.withoutOutcome, null, null],
        ["Unseen, with the outcome", ...cells(unseen?.withOutcome)],
        ["Unseen, without it", ...cells(unseen?.withoutOutcome)],
        ["All", ...cells(result.totalCases)],
      ],
    },
    {
      name: "bias",
      title: "What the outcome does to the odds of being on a list",
      columns: [
        { heading: "Court level" },
        { heading: "Multiplies them by", format: "decimal" },
        ...estimateColumns("Bias in log odds", "decimal"),
      ],
      rows: biases.map((bias) => [bias.level, Math.exp(bias.estimate), ...cells(bias)]),
    },
    {
      name: "overlaps",
      title: "How the lists overlap",
      columns: [
        { heading: "On just these lists" },
        ...["Cases", "With the outcome", "Without it"].map((heading) => ({
          heading,
          format: "count" as const,
        })),
      ],
      rows: overlaps.map((overlap) => [
        overlap.lists.join(", "),
        overlapSize(overlap),
        overlap.withOutcome,
        overlap.withoutOutcome,
      ]),
    },
  ];
}
