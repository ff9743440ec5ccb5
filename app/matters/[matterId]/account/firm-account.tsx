import type { ReactNode } from "react";
import type { FirmAward, RatingAccount } from "@/lib/fees/allocation";
import { Table } from "@/lib/ui/table";
import { isDiscounted } from "./discount";
import { FirmRatingsChart } from "./firm-ratings-chart";
import { ratingColumns } from "./rating-columns";

interface FirmAccountProps {
  firm: FirmAward;
  /** May hold other firms' ratings too. Only this firm's reach the browser. */
  ratings: RatingAccount[];
  /** What the formula divides. Every amount shown is a share of it. */
  fundCents?: number;
  showRater?(rater: string): ReactNode;
}

/** The ratings that one firm received, as a chart and as a table. It names the raters. */
export function FirmAccount({ firm, ratings, fundCents, showRater }: FirmAccountProps): ReactNode {
  const received = ratings
    .filter(({ rated }) => rated === firm.name)
    .sort((a, b) => (b.impliedShare ?? -1) - (a.impliedShare ?? -1));
  const plotted = received.flatMap(({ rater, impliedShare, weight }) =>
    impliedShare === null
      ? []
      : [{ rater, impliedShare, isDiscounted: isDiscounted({ impliedShare, weight }) }],
  );
  return (
    <div className="space-y-6">
      <FirmRatingsChart firm={firm} ratings={plotted} fundCents={fundCents} />
      <Table
        label={`Ratings of ${firm.name}`}
        rows={received}
        columns={[
          {
            heading: "Rater",
            cell: ({ rater }) => showRater?.(rater) ?? rater,
          },
          ...ratingColumns(fundCents),
        ]}
      />
      <p className="text-muted max-w-prose text-sm">
        A score is on its rater’s own scale, so it is turned into the award that it implied, given
        the rest of that ballot. Its weight is how far it counted, up to 100%. Its effect is the
        award with the rating less the award without it. An indispensable rating is one without
        which the method could not divide the fund.
      </p>
    </div>
  );
}
