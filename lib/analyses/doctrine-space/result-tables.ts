import type { Case } from "@/lib/citations/read-cases";
import type { ResultColumn, ResultTable } from "../findings";
import { NEIGHBOURS } from "./atlas";
import { caseTitle, type DoctrineResult } from "./result";
import type { IssueReview } from "./review-issues";

const CASE_COLUMNS = [{ heading: "Id" }, { heading: "Case" }];
const SUGGESTION_COLUMNS: ResultColumn[] = [
  { heading: "Neighbours' issue" },
  { heading: `Of the nearest ${NEIGHBOURS}`, format: "count" },
];

export function resultTables(
  { cases, dimensions, opinions }: DoctrineResult,
  { uncoded, disputed }: IssueReview,
  unplaced: Case[],
): ResultTable[] {
  const axes = Array.from({ length: dimensions }, (_, axis) => axis);
  const axisColumns = axes.map((axis): ResultColumn => ({
    heading: `Axis ${axis + 1}`,
    format: "decimal",
  }));
  const tables: ResultTable[] = [
    {
      name: "opinions",
      title: "Opinions placed",
      columns: [
        { heading: "Opinion" },
        { heading: "Mapped cases cited", format: "count" },
        { heading: "Nearest case" },
        { heading: "Neighbours' issue" },
        ...axisColumns,
      ],
      rows: opinions.map(({ name, cites, neighbours, suggestedIssue, position }) => [
        name,
        cites.length,
        position && caseTitle(cases[neighbours[0]]),
        suggestedIssue,
        ...axes.map((axis) => position?.[axis]),
      ]),
    },
    {
      name: "disputed-issues",
      title: "Cases whose neighbours disagree with the issue that your file gives them",
      columns: [...CASE_COLUMNS, { heading: "Coded issue" }, ...SUGGESTION_COLUMNS],
      rows: disputed.map(({ subject, vote }) => [
        subject.id,
        caseTitle(subject),
        subject.issue,
        vote.issue,
        vote.count,
      ]),
    },
    {
      name: "suggested-issues",
      title: "Issues suggested for uncoded cases",
      columns: [...CASE_COLUMNS, ...SUGGESTION_COLUMNS],
      rows: uncoded.map(({ subject, vote }) => [
        subject.id,
        caseTitle(subject),
        vote.issue,
        vote.count,
      ]),
    },
    {
      name: "unplaced",
      title: "Cases with no citation, and so no place",
      columns: CASE_COLUMNS,
      rows: unplaced.map((one) => [one.id, caseTitle(one)]),
    },
    {
      name: "positions",
      title: "Positions",
      columns: [...CASE_COLUMNS, ...axisColumns, { heading: "Uncertainty", format: "decimal" }],
      rows: cases.map((one) => [one.id, caseTitle(one), ...one.position, one.uncertainty]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
