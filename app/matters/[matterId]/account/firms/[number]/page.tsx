import { formatPercent } from "@/lib/fees/money";
import { guardedPage } from "@/lib/server/access/guards";
import { readAccount } from "@/lib/server/runs/read-account";
import { Facts } from "@/lib/ui/facts";
import { Section } from "@/lib/ui/section";
import { accountLinks } from "../../account-links";
import { AccountPage, numbered } from "../../account-page";
import { formatAmount } from "../../amounts";
import { FirmAccount } from "../../firm-account";

export default guardedPage("results.view", async (grant, { params }) => {
  const account = await readAccount(grant);
  const firm = numbered(account?.allocation.firms, params.number);
  return (
    <AccountPage
      grant={grant}
      account={account}
      title={firm.name}
      lead="What each rater said of this firm’s work, and what that did to its award."
    >
      {({ allocation }) => {
        const { ratings, ballots, fundCents } = allocation;
        const links = accountLinks(grant, allocation);
        const hasBallot = ballots.some(({ rater }) => rater === firm.name);
        const amount = (share: number): string => formatAmount(share, fundCents);
        return (
          <>
            <Facts
              facts={[
                ["Award", amount(firm.share)],
                ["95% interval", firm.interval?.map(amount).join(" to ")],
                ["Share", formatPercent(firm.share)],
                [
                  "Its own ballot",
                  hasBallot ? links.ballot(firm.name, "How it counted") : "None counted",
                ],
              ]}
            />
            <Section title="Ratings around the award">
              <FirmAccount {...{ firm, ratings, fundCents }} showRater={links.ballot} />
            </Section>
          </>
        );
      }}
    </AccountPage>
  );
});
