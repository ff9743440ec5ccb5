import type { ReactNode } from "react";
import type { Allocation } from "@/lib/fees/allocation";
import { formatPercent } from "@/lib/fees/money";
import { guardedPage } from "@/lib/server/access/guards";
import { readAccount } from "@/lib/server/runs/read-account";
import { Callout } from "@/lib/ui/callout";
import { Facts } from "@/lib/ui/facts";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { type AccountLinks, accountLinks } from "../../account-links";
import { AccountPage, numbered } from "../../account-page";
import { formatAmount, formatChange, formatEffect } from "../../amounts";
import { ratingColumns } from "../../rating-columns";
import { describeOwnEffect, relativeEffect } from "../summarize-ballot";

export default guardedPage("results.view", async (grant, { params }) => {
  const account = await readAccount(grant);
  const ballot = numbered(account?.allocation.ballots, params.number);
  return (
    <AccountPage
      grant={grant}
      account={account}
      title={`The ballot of ${ballot.rater}`}
      lead="What this ballot said, and what it did to each award. Reliability is how closely it agrees with the other ballots."
    >
      {({ allocation }) => {
        const links = accountLinks(grant, allocation);
        const flag = ballot.movesOwnAward ? ", which is more than 3%" : "";
        return (
          <>
            <Facts
              facts={[
                ["Reliability", formatPercent(ballot.reliability, 0)],
                ["Effect on its own award", describeOwnEffect(ballot, allocation) + flag],
              ]}
            />
            <Section title="Its ratings">
              <Table
                label="Its ratings"
                rows={allocation.ratings.filter(({ rater }) => rater === ballot.rater)}
                columns={[
                  {
                    heading: "Firm rated",
                    cell: ({ rated }) => links.firm(rated),
                  },
                  ...ratingColumns(allocation.fundCents),
                ]}
              />
            </Section>
            <Section title="Its effect on each award">
              <Effects effectShares={ballot.effectShares} allocation={allocation} links={links} />
            </Section>
          </>
        );
      }}
    </AccountPage>
  );
});

interface EffectsProps {
  effectShares: number[] | null;
  allocation: Allocation;
  links: AccountLinks;
}

function Effects({ effectShares, allocation, links }: EffectsProps): ReactNode {
  if (!effectShares) {
    return (
      <Callout tone="caution">
        <p>
          Without this ballot the method could not divide the fund, so there is nothing to compare.
        </p>
      </Callout>
    );
  }
  const { firms, fundCents } = allocation;
  const rows = firms
    .map((firm, index) => ({ ...firm, effect: effectShares[index] }))
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  return (
    <Table
      label="Its effect on each award"
      folded
      rows={rows}
      columns={[
        { heading: "Firm", cell: ({ name }) => links.firm(name) },
        { heading: "Award", figure: true, cell: ({ share }) => formatAmount(share, fundCents) },
        {
          heading: "Without this ballot",
          figure: true,
          cell: ({ share, effect }) => formatAmount(share - effect, fundCents),
        },
        { heading: "Effect", figure: true, cell: ({ effect }) => formatEffect(effect, fundCents) },
        {
          heading: "Change",
          figure: true,
          cell: ({ share, effect }) => formatChange(relativeEffect(effect, share)),
        },
      ]}
    />
  );
}
