import type { ReactNode } from "react";
import { sumOf } from "@/lib/fees/ledger/ledger";
import { formatDollars } from "@/lib/fees/money";
import type { AwardChange } from "@/lib/server/findings/read-preview";
import { type Column, Table } from "@/lib/ui/table";
import { formatChange } from "../../../account/amounts";

const changeOf = ({ beforeCents, afterCents }: AwardChange): number => afterCents - beforeCents;
const signed = (cents: number): string =>
  `${cents > 0 ? "+" : cents < 0 ? "−" : ""}${formatDollars(Math.abs(cents))}`;

export function AwardChanges({ changes }: { changes: AwardChange[] }): ReactNode {
  const amount = (
    heading: string,
    cents: (change: AwardChange) => number,
    format = formatDollars,
  ): Column<AwardChange> => ({
    heading,
    figure: true,
    cell: (change: AwardChange) => format(cents(change)),
    total: format(sumOf(changes, cents)),
  });
  return (
    <Table
      label="Effect on every award"
      folded
      rows={changes.toSorted(
        (first, second) => Math.abs(changeOf(second)) - Math.abs(changeOf(first)),
      )}
      columns={[
        { heading: "Firm", cell: ({ name }) => name, total: "Total" },
        amount("Award now", ({ beforeCents }) => beforeCents),
        amount("After the exclusion", ({ afterCents }) => afterCents),
        amount("Change", changeOf, signed),
        {
          heading: "In percent",
          figure: true,
          cell: (change) =>
            change.beforeCents > 0 && formatChange(changeOf(change) / change.beforeCents),
        },
      ]}
    />
  );
}
