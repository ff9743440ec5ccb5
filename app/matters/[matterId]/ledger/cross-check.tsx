import type { ReactNode } from "react";
import type { Ledger } from "@/lib/fees/ledger/ledger";
import { crossCheck, type Lodestar } from "@/lib/fees/lodestar/cross-check";
import {
  describeCrossCheck,
  lodestarChart,
  lodestarTable,
} from "@/lib/reports/tables/lodestar-tables";
import { largestFirst } from "@/lib/reports/tables/money-tables";
import { LodestarChart } from "./lodestar-chart";
import { ReportTable } from "./report-table";

export function CrossCheck({
  awards,
  lodestar,
}: {
  awards: Ledger;
  lodestar: Lodestar[];
}): ReactNode {
  const check = crossCheck(largestFirst(awards), lodestar);
  if (!check) return null;
  const chart = lodestarChart(check);
  return (
    <>
      {describeCrossCheck(check).map((sentence) => (
        <p key={sentence} className="max-w-prose">
          {sentence}
        </p>
      ))}
      {chart && <LodestarChart chart={chart} />}
      <ReportTable folded label="Lodestar cross-check" table={lodestarTable(check)} />
    </>
  );
}
