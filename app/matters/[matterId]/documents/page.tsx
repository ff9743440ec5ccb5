import type { ReactNode } from "react";
import { cancelRunAction } from "@/app/run-actions";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { type DocumentsView, readDocuments } from "@/lib/server/documents/read-documents";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { RunProgress } from "@/lib/ui/run-progress";
import { isUnderWay } from "@/lib/ui/run-status";
import { Section } from "@/lib/ui/section";
import { PageLink } from "../page-link";
import { DocumentRow } from "./document-row";
import { SealedDocuments } from "./sealed-documents";

export default guardedPage("matter.view", async (grant) => {
  const view = await readDocuments(grant);
  return (
    <>
      <PageHeader title="Documents">
        {view
          ? "Every document is drawn from the one sealed record, so they agree to the cent. A long one can take some seconds to prepare."
          : "The report and the other documents are drawn up once the allocation is proposed."}
      </PageHeader>
      {view && <ProposalDocuments grant={grant} view={view} />}
      <Section title="Before the rating">
        <DocumentRow
          title="Draft order adopting the protocol"
          href={`/matters/${grant.matter.id}/documents/order/*`}
        >
          For the court to enter before rating begins. It sets out the rules as they now stand, and
          the method’s known limits.
        </DocumentRow>
      </Section>
    </>
  );
});

function ProposalDocuments({
  grant,
  view,
}: {
  grant: MatterGrant;
  view: DocumentsView;
}): ReactNode {
  const matterId = grant.matter.id;
  const folder = `/matters/${matterId}/documents`;
  const { isOpen, comparison, records } = view;
  const isCourt = can(grant, "results.view");
  const canRun = can(grant, "results.run");
  return (
    <>
      {isCourt && comparison && isUnderWay(comparison) && (
        <div className="space-y-3">
          <Callout tone="caution">
            Wait before you file: the report lacks its table of other methods until this is done.
          </Callout>
          <RunProgress
            run={comparison}
            title="Comparing the methods"
            cancel={canRun ? cancelRunAction : undefined}
          />
        </div>
      )}
      {canRun && !comparison && (
        <Callout tone="caution">
          The comparison of methods did not finish, so the report has no table of other methods.{" "}
          <PageLink matterId={matterId} page="account/methods">
            Compare the methods
          </PageLink>
        </Callout>
      )}
      <Section title="For the firms and the docket">
        {can(grant, "award.view") && (
          <DocumentRow title="Your firm’s statement" href={`${folder}/statement/*`}>
            Your award, and how each rating counted.
          </DocumentRow>
        )}
        {isOpen && (
          <DocumentRow title="Report and recommendation" href={`${folder}/published/report.*`}>
            The procedure, the awards and their reasons, the objections and the rulings.
          </DocumentRow>
        )}
        <DocumentRow title="Public edition" href={`${folder}/published/public-edition.*`}>
          The report without anything that is sealed, and with the receipts of the ballots.
        </DocumentRow>
        <DocumentRow title="Ledger" href={`${folder}/published/ledger.*`} formats={["csv"]}>
          Each firm’s award, expenses, earlier payments and balance.
        </DocumentRow>
        <p className="text-muted text-sm">
          The record’s fingerprint, which would change if anything in it did, is{" "}
          <code>{records[0].fingerprint}</code>.
        </p>
      </Section>
      {isCourt && <SealedDocuments matter={grant.matter} view={view} />}
    </>
  );
}
