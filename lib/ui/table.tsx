import type { ComponentProps, ReactNode } from "react";
import { type Heading, TableView } from "./table-view";

export interface Column<Row> extends Heading {
  cell(row: Row): ReactNode;
}

interface TableProps<Row> extends Pick<ComponentProps<typeof TableView>, "label" | "folded"> {
  /** The first names the row. */
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey?(row: Row): string;
}

/** A page sends only the cells' contents, which for 500 rows is a fraction of their markup. */
export function Table<Row>({ columns, rows, rowKey, ...view }: TableProps<Row>): ReactNode {
  return (
    <TableView
      {...view}
      headings={columns.map(({ cell: _cell, ...heading }) => heading)}
      rows={rows.map((row) => columns.map((column) => column.cell(row)))}
      keys={rowKey && rows.map(rowKey)}
    />
  );
}
