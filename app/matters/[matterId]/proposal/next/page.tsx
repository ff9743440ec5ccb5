import { redirect } from "next/navigation";
import { LATER_EXCLUSION_WARNING } from "@/lib/fees/collusion/wording";
import { listNames } from "@/lib/fees/list-names";
import { OBJECTION_DAYS } from "@/lib/fees/record/objection-period";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { firmsToServeOnPaper, readDraftProposal } from "@/lib/server/proposals/draft-proposal";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { InputField, TextAreaField } from "@/lib/ui/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { BlockerList } from "../../blocker-list";
import { PageLink } from "../../page-link";
import { proposeAction } from "../actions";
import { Changes } from "../changes";
import { Division } from "../division";

export default guardedPage("results.view", async (grant) => {
  const { id: matterId, stage, disclosure } = grant.matter;
  if (stage === "final") redirect(`/matters/${matterId}/proposal`);
  const { blockers, content, previous, hasNewShares } = await readDraftProposal(grant);
  const unreached = await firmsToServeOnPaper(grant);
  const what = previous ? "the revision" : "the allocation";

  return (
    <>
      <PageHeader title={previous ? "Draft of a revision" : "Draft of the proposal"}>
        No firm can see this yet. Proposing it fixes these figures, notifies the firms, and starts
        the period for objections. To change them first, go to the{" "}
        <PageLink matterId={matterId} page="ledger">
          ledger
        </PageLink>
        .
      </PageHeader>
      <div className="space-y-6">
        <BlockerList
          matterId={matterId}
          title={`Before ${what} can be proposed`}
          blockers={blockers}
        />
        {content && !content.run.allocation.diagnostics.sound && (
          <Callout tone="fault">
            The computation did not pass its own checks, and the report will say so.
          </Callout>
        )}
        {hasNewShares && disclosure === "confidential" && (
          <Callout tone="caution">{LATER_EXCLUSION_WARNING}</Callout>
        )}
        {unreached.length > 0 && (
          <Callout tone="caution">
            No mail will reach {listNames(unreached)}. Add an address under{" "}
            <PageLink matterId={matterId} page="people">
              People
            </PageLink>
            , or serve the report on paper.
          </Callout>
        )}
        {content && can(grant, "matter.decide") && (
          <div className="card">
            <ActionForm
              action={proposeAction}
              values={{ matterId, digest: content.digest }}
              submit={`Propose ${what}`}
              confirm={`Propose ${what} to every firm? It can be revised, but not withdrawn.`}
              disabled={blockers.length > 0}
            >
              {previous && (
                <TextAreaField
                  label="Reason for the revision"
                  name="reason"
                  hint="Every firm will see it."
                  required
                />
              )}
              <InputField
                label="Days for objections"
                name="days"
                type="number"
                min={1}
                max={365}
                defaultValue={OBJECTION_DAYS}
                hint={`Rule 53(f) gives ${OBJECTION_DAYS}, unless the court sets another time. A period that would end on a weekend runs to the Monday; allow for any holiday yourself.`}
                required
              />
            </ActionForm>
          </div>
        )}
      </div>
      {content && previous && (
        <Section title="What would change for whom">
          <Changes
            label="Changes"
            before={previous.terms.proposed}
            after={content.terms.proposed}
          />
        </Section>
      )}
      {content && <Division terms={content.terms} />}
    </>
  );
});
