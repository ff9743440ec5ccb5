import type { ReactNode } from "react";

export interface Column<Row> {
  heading: string;
  cell(row: Row): ReactNode;
  /** Set to the right, as figures are. */
  figure?: boolean;
  total?: ReactNode;
  className?: string;
}

interface TableProps<Row> {
  /** For screen readers. */
  label: string;
  /** The first names the row. */
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey?(row: Row): string;
}

/** On a narrow screen it scrolls sideways, by keyboard too, and the page does not. */
export function Table<Row>({ label, columns, rows, rowKey }: TableProps<Row>): ReactNode {
  const classOf = ({ figure, className }: Column<Row>): string | undefined =>
    [figure && "figure", className].filter(Boolean).join(" ") || undefined;
  const cells = (content: (column: Column<Row>) => ReactNode): ReactNode =>
    columns.map((column, index) => {
      const Cell = index === 0 ? "th" : "td";
      return (
        <Cell key={index} scope={index === 0 ? "row" : undefined} className={classOf(column)}>
          {content(column)}
        </Cell>
      );
    });

  return (
    <div role="group" aria-label={label} tabIndex={0} className="relative overflow-x-auto">
      <table className="data-table" aria-label={label}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col" className={classOf(column)}>
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey?.(row) ?? index}>{cells((column) => column.cell(row))}</tr>
          ))}
        </tbody>
        {columns.some(({ total }) => total !== undefined) && (
          <tfoot>
            <tr>{cells((column) => column.total)}</tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}
