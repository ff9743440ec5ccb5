import type { ReactNode } from "react";
import type { FoundPattern } from "@/lib/fees/collusion/finding";
import { formatTimes, ratiosToOutsiders } from "@/lib/fees/collusion/wording";
import { Table } from "@/lib/ui/table";
import { formatAmount } from "../../../account/amounts";

const MOST_SHOWN_AT_ONCE = 12;

export function InsidersTable({
  finding,
  fundCents,
}: {
  finding: FoundPattern;
  fundCents: number;
}): ReactNode {
  const ratios = ratiosToOutsiders(finding);
  const outsideOf = new Map(finding.outsiders.map((view) => [view.firm, view]));
  const rows = finding.ratings.map((rating, index) => ({
    ...rating,
    ratio: ratios[index],
    outside: outsideOf.get(rating.rated)!,
  }));
  return (
    <details open={rows.length <= MOST_SHOWN_AT_ONCE}>
      <summary>Each rating in question</summary>
      <Table
        label="Ratings in question"
        rows={rows}
        columns={[
          { heading: "Rater", cell: ({ rater }) => rater },
          {
            heading: "Firm rated",
            wide: true,
            cell: ({ rated }) => (
              <>
                <span className="sm:hidden">rated </span>
                {rated}
              </>
            ),
          },
          {
            heading: "This rating implies",
            figure: true,
            cell: ({ impliedShare }) => formatAmount(impliedShare, fundCents),
          },
          {
            heading: "Other raters imply",
            figure: true,
            cell: ({ outside }) => formatAmount(outside.share, fundCents),
          },
          {
            heading: "Other raters",
            figure: true,
            cell: ({ outside }) => outside.impliedShares.length,
          },
          { heading: "Ratio", figure: true, cell: ({ ratio }) => `${formatTimes(ratio)}×` },
        ]}
      />
    </details>
  );
}
