import type { ReactNode } from "react";
import { sumOf } from "@/lib/fees/ledger/ledger";
import { formatDollars, formatPercent } from "@/lib/fees/money";
import { Bar, barColumn } from "@/lib/ui/bar";
import { shortDollars } from "@/lib/ui/chart-style";
import { type Column, Table } from "@/lib/ui/table";
import type { AwardRow } from "./award-rows";

export function AwardTable({ rows }: { rows: AwardRow[] }): ReactNode {
  const sum = (of: (row: AwardRow) => number): number => sumOf(rows, of);
  const widest = Math.max(1, ...rows.map(({ cents, highCents }) => highCents ?? cents));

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
    barColumn(({ cents, lowCents, highCents = 0 }) => (
      <Bar
        value={cents}
        most={widest}
        interval={lowCents === undefined ? undefined : [lowCents, highCents]}
      />
    )),
  ];
  return <Table label="Awards" rows={rows} columns={columns} />;
}
