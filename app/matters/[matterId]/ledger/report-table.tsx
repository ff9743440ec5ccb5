import type { Table as TableContent } from "@/lib/reports/model";
import type { ReactNode } from "react";
import { printCell } from "@/lib/reports/text";
import { Bar, barColumn } from "@/lib/ui/bar";
import { type Column, Table } from "@/lib/ui/table";

interface ReportTableProps {
  label: string;
  table: TableContent;
  folded?: boolean;
  /** An amount for each row, to draw beside it. */
  bars?: number[];
}

/** One of the report's own tables, so that the screen can't differ from the documents. */
export function ReportTable({ table, bars, ...view }: ReportTableProps): ReactNode {
  const columns = table.columns.map(({ heading, parts }, column): Column<number> => ({
    heading,
    figure: parts === null,
    className: parts === null ? undefined : "sm:min-w-40",
    cell: (row) => printCell(table.rows[row][column]),
    total: table.total && printCell(table.total[column]),
  }));
  if (bars) {
    const most = Math.max(...bars);
    columns.push(barColumn((row) => <Bar value={bars[row]} most={most} />));
  }
  return <Table {...view} columns={columns} rows={[...table.rows.keys()]} />;
}
