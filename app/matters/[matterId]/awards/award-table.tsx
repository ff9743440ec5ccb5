import type { ReactNode } from "react";
import { formatDollars, formatPercent } from "@/lib/fees/money";
import { shortDollars } from "@/lib/ui/chart-style";
import { type Column, Table } from "@/lib/ui/table";
import type { AwardRow } from "./award-rows";

export function AwardTable({ rows }: { rows: AwardRow[] }): ReactNode {
  const sum = (of: (row: AwardRow) => number): number =>
    rows.reduce((total, row) => total + of(row), 0);
  const widest = Math.max(1, ...rows.map(({ cents, highCents }) => highCents ?? cents));
  const at = (cents: number): string => `${((100 * cents) / widest).toFixed(2)}%`;

  const interval: Column<AwardRow> = {
    heading: "95% interval",
    figure: true,
    className: "text-muted",
    cell: ({ lowCents = 0, highCents = 0 }) =>
      `${shortDollars(lowCents)} to ${shortDollars(highCents)}`,
  };
  const columns: Column<AwardRow>[] = [
    { heading: "Firm", cell: ({ name }) => name, total: "Total" },
    {
      heading: "Award",
      figure: true,
      className: "font-semibold",
      cell: ({ cents }) => formatDollars(cents),
      total: formatDollars(sum(({ cents }) => cents)),
    },
    {
      heading: "Share",
      figure: true,
      cell: ({ share }) => formatPercent(share),
      total: formatPercent(sum(({ share }) => share)),
    },
    ...(rows[0].lowCents === undefined ? [] : [interval]),
    {
      heading: "To scale",
      className: "w-1/4 max-md:hidden",
      cell: ({ cents, lowCents, highCents = 0 }) => (
        <svg aria-hidden className="h-3 w-full">
          <rect width={at(cents)} height="100%" className="fill-accent/40" />
          {lowCents !== undefined && (
            <line
              x1={at(lowCents)}
              x2={at(highCents)}
              y1="50%"
              y2="50%"
              className="stroke-ink stroke-[1.5]"
            />
          )}
        </svg>
      ),
    },
  ];
  return <Table label="Awards" rows={rows} columns={columns} />;
}
