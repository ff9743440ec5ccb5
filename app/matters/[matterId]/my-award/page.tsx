import { formatDollars } from "@/lib/fees/money";
import { guardedPage } from "@/lib/server/access/guards";
import { readOwnAward } from "@/lib/server/awards/read-own-award";
import { formatTime } from "@/lib/time";
import { Callout } from "@/lib/ui/callout";
import { Facts } from "@/lib/ui/facts";
import { PageHeader } from "@/lib/ui/page-header";
import { PageLink } from "../page-link";
import { ConfidentialView } from "./confidential-view";
import { FullView } from "./full-view";

export default guardedPage("award.view", async (grant, { query }) => {
  const { id, stage, timeZone } = grant.matter;
  const { name, line, account, formulaCents, objectionsCloseAt, protectiveOrder } =
    await readOwnAward(grant, query.firm);
  if (!line)
    return (
      <PageHeader title="Your award">{name} joined the roster after this proposal.</PageHeader>
    );
  const ifAny = (cents: number): string | false => cents !== 0 && formatDollars(cents);

  return (
    <>
      <PageHeader title="Your award">
        {stage === "final" ? (
          "It is final."
        ) : (
          <>
            It is proposed, not final. You may{" "}
            <PageLink matterId={id} page="objections">
              object
            </PageLink>{" "}
            until {formatTime(objectionsCloseAt, timeZone)}.
          </>
        )}{" "}
        See{" "}
        <PageLink matterId={id} page="proposal">
          every firm’s award
        </PageLink>
        .
      </PageHeader>
      <div className="card max-w-xl space-y-3">
        <p className="text-muted">{name}</p>
        <p className="font-serif text-3xl font-semibold sm:text-4xl">
          {formatDollars(line.awardCents)}
        </p>
        <Facts
          facts={[
            [
              "The formula’s figure",
              line.formulaCents !== line.awardCents &&
                (line.formulaCents === null ? "None" : formatDollars(line.formulaCents)),
            ],
            ["Expenses", ifAny(line.expensesCents)],
            ["Capital repaid", ifAny(line.capitalCents)],
            ["Paid earlier", ifAny(line.paidCents)],
            ["Overpaid", ifAny(line.overpaidCents)],
            [
              "Balance due",
              line.balanceCents !== line.awardCents && formatDollars(line.balanceCents),
            ],
          ]}
        />
      </div>
      {protectiveOrder && (
        <div className="mt-6">
          <Callout tone="caution" title="What follows is under a protective order">
            {protectiveOrder}
          </Callout>
        </div>
      )}
      {account.level === "full" ? (
        <FullView account={account} fundCents={formulaCents} />
      ) : (
        <ConfidentialView account={account} />
      )}
    </>
  );
});
