import Link from "next/link";
import { redirect } from "next/navigation";
import { listNames } from "@/lib/fees/list-names";
import { OBJECTION_DAYS, objectionDeadline } from "@/lib/fees/record/objection-period";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { firmsToServeOnPaper, readDraftProposal } from "@/lib/server/proposals/draft-proposal";
import { formatTime } from "@/lib/time";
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
  const { id: matterId, stage, timeZone } = grant.matter;
  if (stage === "final") redirect(`/matters/${matterId}/proposal`);
  const { blockers, content, previous, exposure, signer } = await readDraftProposal(grant);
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
        {!signer && grant.role === "master" && (
          <Callout tone="caution">
            The report has no name to put under the signature. Give yours under{" "}
            <Link href="/account">your account</Link>.
          </Callout>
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
              {exposure && (
                <>
                  <Callout tone="caution">{exposure}</Callout>
                  <InputField
                    label="The order or consent that allows these awards"
                    name="authority"
                    hint="Otherwise it takes the court’s order, or the consent of those who gave the ratings. The record cites it."
                    required
                  />
                </>
              )}
              <InputField
                label="Days for objections"
                name="days"
                type="number"
                min={1}
                max={365}
                defaultValue={OBJECTION_DAYS}
                hint={`Rule 53(f) gives ${OBJECTION_DAYS}, which from today would end on ${formatTime(objectionDeadline(new Date(), OBJECTION_DAYS, timeZone), timeZone)}. A period runs on past a weekend or a federal holiday. Add a day if it would end on one of your state’s.`}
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
