import { isSumOf } from "@/lib/tables/foot";
import { headingWords } from "@/lib/tables/headings";
import { isNumber, numberReadings } from "@/lib/tables/numbers";
import type { Cell, Row } from "@/lib/tables/sheet";
import type { Mention } from "./layout";

const STATISTIC =
  /^(?:min(?:imum)?|max(?:imum)?|lowest|highest|range|count|rank|st(?:d|andard)? ?dev(?:iation)?|variance|(?:number|no) of \w+(?: \w+)?|(?:firms|ballots|raters|ratings) (?:rated|received|given)|(?:weighted|trimmed) (?:mean|average)|normali[sz]ed(?: \w+)?|(?:total |gross )?fund|(?:proposed )?award)$/;

/** The label of a row or column that a spreadsheet's author worked out from the scores. */
export function isStatistic(label: string): boolean {
  return STATISTIC.test(headingWords(label));
}

/** Whether a column that has no heading adds up the cells between it and the names. */
export function totalsItsRows(body: Row[], column: number, nameColumn: number): boolean {
  return areTotals(
    body.map(({ cells }) => cells[column]),
    (row) => body[row].cells.slice(nameColumn + 1, column),
  );
}

/** Whether a row that has no name adds up the ballots above it. */
export function totalsItsColumns(row: Row, ballots: Row[], firms: Mention[]): boolean {
  return areTotals(
    firms.map(({ column }) => row.cells[column - 1]),
    (firm) => ballots.map(({ cells }) => cells[firms[firm].column - 1]),
  );
}

function areTotals(
  totals: (Cell | undefined)[],
  facing: (at: number) => (Cell | undefined)[],
): boolean {
  return (["point", "comma"] as const).some((mark) => {
    const valueOf = (cell: Cell | undefined): number => numberReadings(cell ?? "")[mark];
    const verdicts = totals.flatMap((total, at) => {
      if (!isNumber(total)) return [];
      const parts = facing(at).map((cell) => valueOf(cell) || 0);
      return isSumOf(valueOf(total), parts);
    });
    return verdicts.length > Math.max(1, totals.length / 2) && verdicts.every(Boolean);
  });
}
