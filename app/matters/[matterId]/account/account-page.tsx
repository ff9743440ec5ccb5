import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { formatDollars } from "@/lib/fees/money";
import type { MatterGrant } from "@/lib/server/access/grant";
import type { Account } from "@/lib/server/runs/read-account";
import { formatTime } from "@/lib/time";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { Tabs } from "@/lib/ui/tabs";

const TABS: [path: string, name: string][] = [
  ["", "Ratings"],
  ["/firms", "Firms"],
  ["/ballots", "Ballots"],
  ["/methods", "Methods"],
];

interface AccountPageProps {
  grant: MatterGrant;
  account: Account | null;
  title: string;
  lead: string;
  children(account: Account): ReactNode;
}

export function accountPath({ matter }: MatterGrant): string {
  return `/matters/${matter.id}/account`;
}

/** The item that an address numbers, counting from 1. Any other address is not found. */
export function numbered<Item>(items: Item[] | undefined, number: string): Item {
  return (/^[1-9]\d*$/.test(number) && items?.[Number(number) - 1]) || notFound();
}

/** What all the account's pages share: their tabs, and which run they describe. */
export function AccountPage({
  grant,
  account,
  title,
  lead,
  children,
}: AccountPageProps): ReactNode {
  const awards = <Link href={`/matters/${grant.matter.id}/awards`}>Awards</Link>;
  if (!account) {
    return (
      <>
        <PageHeader title={title}>{lead}</PageHeader>
        <Callout>
          <p>
            The fund has not been divided yet. Once it has, under {awards}, the account is here.
          </p>
        </Callout>
      </>
    );
  }

  const { run, allocation, isCurrent } = account;
  return (
    <>
      <Tabs label="Account" base={accountPath(grant)} tabs={TABS} />
      <PageHeader title={title}>{lead}</PageHeader>
      <div className="mb-6 space-y-3 empty:hidden">
        {!isCurrent && (
          <Callout tone="caution" title="This account is out of date">
            <p>The ratings that count have changed. Divide the fund again under {awards}.</p>
          </Callout>
        )}
        {!allocation.diagnostics.sound && (
          <Callout tone="fault" title="This fit failed its checks">
            <p>{allocation.diagnostics.warnings.join(" ")}</p>
          </Callout>
        )}
      </div>
      {children(account)}
      <p className="text-muted mt-10 max-w-prose text-sm">
        From the division of{" "}
        {allocation.fundCents ? formatDollars(allocation.fundCents) : "the fund"} by the method “
        {METHOD_DESCRIPTIONS[allocation.method].title}” on{" "}
        {formatTime(run.finishedAt ?? run.createdAt, grant.matter.timeZone)}. Awards here are the
        formula’s, before any adjustment in the ledger.
      </p>
    </>
  );
}
