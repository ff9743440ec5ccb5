import type { ReactNode } from "react";
import { awardChanges, type ProposedAward } from "@/lib/fees/ledger/award-changes";
import { changesTable } from "@/lib/reports/tables/money-tables";
import { ReportTable } from "../ledger/report-table";

interface ChangesProps {
  label: string;
  before: ProposedAward[];
  after: ProposedAward[];
}

export function Changes({ label, before, after }: ChangesProps): ReactNode {
  const changes = awardChanges(before, after);
  if (changes.length === 0) return <p>No award changes.</p>;
  return <ReportTable folded label={label} table={changesTable(changes)} />;
}
