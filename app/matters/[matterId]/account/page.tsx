import type { ReactNode } from "react";
import type { RatingAccount } from "@/lib/fees/allocation";
import { plural } from "@/lib/plural";
import { guardedPage } from "@/lib/server/access/guards";
import { readAccount } from "@/lib/server/runs/read-account";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { type AccountLinks, accountLinks } from "./account-links";
import { AccountPage, accountPath } from "./account-page";
import { isDiscounted } from "./discount";
import { HeatMap } from "./heat-map/heat-map";
import { toRatingMatrix } from "./heat-map/rating-matrix";
import { ratingColumns } from "./rating-columns";

const MOST_LISTED = 25;

export default guardedPage("results.view", async (grant) => (
  <AccountPage
    grant={grant}
    account={await readAccount(grant)}
    title="How each rating counted"
    lead="Each row is a ballot and each column a firm, largest award first. Choose a square to see what that rating said, how much it counted, and what it did to the award."
  >
    {({ allocation }) => (
      <>
        <HeatMap matrix={toRatingMatrix(allocation)} accountPath={accountPath(grant)} />
        <DiscountedRatings {...allocation} links={accountLinks(grant, allocation)} />
      </>
    )}
  </AccountPage>
));

interface DiscountedRatingsProps {
  ratings: RatingAccount[];
  fundCents?: number;
  links: AccountLinks;
}

function DiscountedRatings({ ratings, fundCents, links }: DiscountedRatingsProps): ReactNode {
  const discounted = ratings.filter(isDiscounted).sort((a, b) => a.weight - b.weight);
  const all = plural(ratings.length, "rating");
  if (discounted.length === 0) {
    return (
      <Section title="Discounted ratings" lead={`None of the ${all} was cut below half weight.`} />
    );
  }
  const rest =
    discounted.length > MOST_LISTED ? ` These are the ${MOST_LISTED} that counted least.` : "";
  return (
    <Section
      title="Discounted ratings"
      lead={`Of ${all}, ${discounted.length} counted for less than half. A discount shows that a rating is out of line, not that it is dishonest. Even with no weight a rating can have an effect, by helping to show that others are out of line.${rest}`}
    >
      <Table
        label="Discounted ratings"
        rows={discounted.slice(0, MOST_LISTED)}
        columns={[
          { heading: "Rater", className: "sm:min-w-44", cell: ({ rater }) => links.ballot(rater) },
          {
            heading: "Firm rated",
            wide: true,
            cell: ({ rated }) => (
              <>
                <span className="sm:hidden">rated </span>
                {links.firm(rated)}
              </>
            ),
          },
          ...ratingColumns(fundCents),
        ]}
      />
    </Section>
  );
}
