import type { ReactNode } from "react";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import { PageHeader } from "@/lib/ui/page-header";
import { Tabs } from "@/lib/ui/tabs";
import { PageLink } from "../page-link";

const TABS: [string, string][] = [
  ["", "Amounts"],
  ["/awards", "Adjustments"],
  ["/lodestar", "Lodestar"],
  ["/findings", "Findings"],
];

interface LedgerPageProps {
  grant: MatterGrant;
  title: string;
  lead: string;
  children: ReactNode;
}

export function LedgerPage({ grant, title, lead, children }: LedgerPageProps): ReactNode {
  const { id: matterId, stage } = grant.matter;
  const next = can(grant, "matter.decide") && (
    <PageLink matterId={matterId} page="proposal/next" className="button-quiet">
      {stage === "proposed" ? "Prepare a revision" : "Prepare the proposal"}
    </PageLink>
  );
  return (
    <>
      <Tabs label="Ledger" base={`/matters/${matterId}/ledger`} tabs={TABS} />
      <PageHeader title={title} actions={next}>
        {lead}{" "}
        {stage === "final"
          ? "The matter is final, so the ledger is locked."
          : "Firms see a change only once it is proposed."}
      </PageHeader>
      <div className="space-y-4">{children}</div>
    </>
  );
}
