import type { ReactNode } from "react";
import type { Cell, Table as TableContent } from "@/lib/reports/model";
import { printCell } from "@/lib/reports/text";
import { Table } from "@/lib/ui/table";

/** One of the report's own tables, so that the screen can't differ from the documents. */
export function ReportTable({ label, table }: { label: string; table: TableContent }): ReactNode {
  const columns = table.columns.map(({ heading, parts }, column) => ({
    heading,
    figure: parts === null,
    className: parts === null ? undefined : "min-w-24 sm:min-w-40",
    cell: (row: Cell[]) => printCell(row[column]),
    total: table.total && printCell(table.total[column]),
  }));
  return <Table label={label} columns={columns} rows={table.rows} />;
}
