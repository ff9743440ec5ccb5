import type { ReactNode } from "react";
import { ENOUGH_RATERS } from "@/lib/fees/coverage";
import { guardedPage } from "@/lib/server/access/guards";
import { type ExplainedAllocation, readAccount } from "@/lib/server/runs/read-account";
import { Table } from "@/lib/ui/table";
import { type AccountLinks, accountLinks } from "../account-links";
import { AccountPage } from "../account-page";
import { formatAmount } from "../amounts";
import { isDiscounted } from "../discount";

export default guardedPage("results.view", async (grant) => (
  <AccountPage
    grant={grant}
    account={await readAccount(grant)}
    title="Each firm’s ratings"
    lead="Choose a firm to see its ratings plotted around its award."
  >
    {({ allocation }) => <Firms allocation={allocation} links={accountLinks(grant, allocation)} />}
  </AccountPage>
));

function Firms(props: { allocation: ExplainedAllocation; links: AccountLinks }): ReactNode {
  const { firms, ratings, fundCents } = props.allocation;
  const rows = new Map(
    firms.map((firm) => [
      firm.name,
      { ...firm, raters: 0, discounted: 0, lowest: Infinity, highest: 0 },
    ]),
  );
  for (const rating of ratings) {
    if (rating.impliedShare === null) continue;
    const row = rows.get(rating.rated)!;
    row.raters += Number(rating.rater !== rating.rated);
    row.discounted += Number(isDiscounted(rating));
    row.lowest = Math.min(row.lowest, rating.impliedShare);
    row.highest = Math.max(row.highest, rating.impliedShare);
  }
  const amount = (share: number): string => formatAmount(share, fundCents);

  return (
    <Table
      label="Each firm’s ratings"
      rows={[...rows.values()].sort((a, b) => b.share - a.share)}
      columns={[
        { heading: "Firm", cell: ({ name }) => props.links.firm(name) },
        { heading: "Award", figure: true, cell: ({ share }) => amount(share) },
        { heading: "Lowest implied", figure: true, cell: ({ lowest }) => amount(lowest) },
        { heading: "Highest implied", figure: true, cell: ({ highest }) => amount(highest) },
        {
          heading: "Raters",
          figure: true,
          cell: ({ raters }) => (
            <>
              {raters < ENOUGH_RATERS && (
                <span className="badge bg-caution-wash text-caution mr-2">Few</span>
              )}
              {raters}
            </>
          ),
        },
        { heading: "Discounted", figure: true, cell: ({ discounted }) => discounted },
      ]}
    />
  );
}
