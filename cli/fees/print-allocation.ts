import type { Allocation, FirmAward, RatingAccount } from "@/lib/fees/allocation";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { formatDollars, formatPercent } from "@/lib/fees/money";
import { printLine } from "../output";
import { type Column, printTable } from "../print-table";

/** Awards, largest first, and then the account of each rating if there is one. */
export function printAllocation(file: string, allocation: Allocation): void {
  const { method, seed, fundCents, firms, unallocated, diagnostics, ratings } = allocation;
  printLine(`${file}: ${METHOD_DESCRIPTIONS[method].title} (${method}), seed ${seed}`);
  printLine();
  const rows = firms.toSorted((a, b) => b.share - a.share);
  if (unallocated) {
    rows.push({ name: "(unallocated)", share: unallocated.share, awardCents: unallocated.cents });
  }
  printTable(awardColumns(allocation), [
    ...rows,
    { name: "Total", share: 1, awardCents: fundCents },
  ]);

  const { sound, chains, draws, maxRhat, minBulkEss } = diagnostics;
  if (maxRhat && minBulkEss) {
    printLine();
    printLine(
      `${draws} draws in ${chains} chains; largest R-hat ${maxRhat.toFixed(4)}; ` +
        `smallest effective size ${Math.round(minBulkEss)}.`,
    );
  }
  if (!sound) printLine("This fit failed its checks. Do not rely on it.");
  if (ratings) {
    printLine();
    printTable(ratingColumns(allocation), ratings);
  }
}

function awardColumns({ fundCents, firms }: Allocation): Column<FirmAward>[] {
  const columns: Column<FirmAward>[] = [{ heading: "Firm", cell: ({ name }) => name }];
  if (fundCents !== undefined) {
    columns.push({
      heading: "Award",
      align: "right",
      cell: (row) => formatDollars(row.awardCents!),
    });
  }
  columns.push({ heading: "Share", align: "right", cell: ({ share }) => formatPercent(share, 4) });
  if (firms[0].interval) {
    columns.push({
      heading: "95% interval",
      align: "right",
      cell: ({ interval }) => interval?.map((end) => formatPercent(end)).join(" to ") ?? "",
    });
  }
  return columns;
}

function ratingColumns({ fundCents }: Allocation): Column<RatingAccount>[] {
  const effect = ({ effectShare, effectCents }: RatingAccount): string => {
    if (effectShare === null) return "indispensable";
    return fundCents === undefined ? formatPercent(effectShare, 4) : formatDollars(effectCents!);
  };
  return [
    { heading: "Rater", cell: ({ rater }) => rater },
    { heading: "Rated", cell: ({ rated }) => rated },
    { heading: "Score", align: "right", cell: ({ score }) => String(score) },
    {
      heading: "Implied share",
      align: "right",
      cell: ({ impliedShare }) => (impliedShare === null ? "none" : formatPercent(impliedShare)),
    },
    { heading: "Weight", align: "right", cell: ({ weight }) => formatPercent(weight, 0) },
    { heading: "Effect", align: "right", cell: effect },
    { heading: "Reason", cell: ({ reason }) => reason },
  ];
}
