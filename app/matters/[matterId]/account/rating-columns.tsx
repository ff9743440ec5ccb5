import type { RatingAccount } from "@/lib/fees/allocation";
import { formatPercent } from "@/lib/fees/money";
import type { Column } from "@/lib/ui/table";
import { formatAmount, formatEffect, formatScore } from "./amounts";

/** How each rating counted, to follow the columns that say whose rating it is. */
export function ratingColumns(fundCents?: number): Column<RatingAccount>[] {
  return [
    { heading: "Score", figure: true, cell: ({ score }) => formatScore(score) },
    {
      heading: "Award it implied",
      figure: true,
      cell: ({ impliedShare }) =>
        impliedShare === null ? "None" : formatAmount(impliedShare, fundCents),
    },
    { heading: "Weight", figure: true, cell: ({ weight }) => formatPercent(weight, 0) },
    {
      heading: "Effect on the award",
      figure: true,
      cell: ({ effectShare }) => formatEffect(effectShare, fundCents),
    },
    { heading: "Why", wide: true, className: "text-muted text-sm", cell: ({ reason }) => reason },
  ];
}
