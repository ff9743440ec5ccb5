import type { ReactNode } from "react";
import { listNames } from "@/lib/fees/list-names";
import { formatPercent } from "@/lib/fees/money";
import { guardedPage } from "@/lib/server/access/guards";
import { type ExplainedAllocation, readAccount } from "@/lib/server/runs/read-account";
import { Callout } from "@/lib/ui/callout";
import { Table } from "@/lib/ui/table";
import { type AccountLinks, accountLinks } from "../account-links";
import { AccountPage } from "../account-page";
import { formatAmount, INDISPENSABLE } from "../amounts";
import { describeOwnEffect, fundMoved } from "./summarize-ballot";

const MOST_NAMES = 8;

export default guardedPage("results.view", async (grant) => (
  <AccountPage
    grant={grant}
    account={await readAccount(grant)}
    title="How each ballot counted"
    lead="Reliability is how closely a ballot agrees with the others. Its effect is an award with the ballot less the award without it. Choose a rater to see its effect on every award."
  >
    {({ allocation }) => (
      <Ballots allocation={allocation} links={accountLinks(grant, allocation)} />
    )}
  </AccountPage>
));

function Ballots(props: { allocation: ExplainedAllocation; links: AccountLinks }): ReactNode {
  const { allocation, links } = props;
  const flagged = allocation.ballots
    .filter(({ movesOwnAward }) => movesOwnAward)
    .map(({ rater }) => rater);
  const rows = allocation.ballots.toSorted(
    (a, b) => Number(b.movesOwnAward) - Number(a.movesOwnAward) || a.reliability - b.reliability,
  );
  return (
    <div className="space-y-6">
      {flagged.length > 0 ? (
        <Callout tone="caution" title="Ballots that move their own firm’s award by more than 3%">
          <p>
            {listNames(flagged, MOST_NAMES)}. An honest ballot can do this, above all where raters
            are few, so take it as a reason to look and not as a finding.
          </p>
        </Callout>
      ) : (
        <Callout>
          <p>No ballot was found to move its own firm’s award by more than 3%.</p>
        </Callout>
      )}
      <Table
        label="How each ballot counted"
        rows={rows}
        columns={[
          { heading: "Rater", cell: ({ rater }) => links.ballot(rater) },
          {
            heading: "Reliability",
            figure: true,
            cell: ({ reliability }) => formatPercent(reliability, 0),
          },
          {
            heading: "Money it moves",
            figure: true,
            cell: (ballot) => {
              const moved = fundMoved(ballot);
              return moved === null ? INDISPENSABLE : formatAmount(moved, allocation.fundCents);
            },
          },
          {
            heading: "Effect on its own award",
            figure: true,
            cell: (ballot) => (
              <>
                {ballot.movesOwnAward && (
                  <span className="badge bg-caution-wash text-caution mr-2">Over 3%</span>
                )}
                {describeOwnEffect(ballot, allocation)}
              </>
            ),
          },
        ]}
      />
    </div>
  );
}
