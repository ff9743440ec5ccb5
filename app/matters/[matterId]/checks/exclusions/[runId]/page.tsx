import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { type Preview, readPreview } from "@/lib/server/findings/read-preview";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { TextAreaField } from "@/lib/ui/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { PageLink } from "../../../page-link";
import { excludeRatingsAction } from "../../actions";
import { CheckProgress } from "../../check-progress";
import { Excluded } from "../../exclusion-list";
import { LaterWarning } from "../../later-warning";
import { AwardChanges } from "./award-changes";

export default guardedPage("results.view", async (grant, { params }) => {
  const preview = (await readPreview(grant, params.runId)) ?? notFound();
  const { run, findingKey, excluded, effect } = preview;
  return (
    <>
      <p className="mb-3 print:hidden">
        <PageLink
          matterId={grant.matter.id}
          page={findingKey ? `checks/findings/${findingKey}` : "checks"}
        >
          {findingKey ? "Back to the finding" : "All checks"}
        </PageLink>
      </p>
      <PageHeader title="Preview of an exclusion">
        A preview changes nothing. It shows the awards as they would be without:
      </PageHeader>
      <div className="max-w-prose space-y-4">
        <Excluded items={excluded} />
        <CheckProgress grant={grant} run={run} title="Dividing the fund without these ratings" />
        {effect && "fault" in effect && <Callout tone="caution">{effect.fault}</Callout>}
      </div>
      {effect && "changes" in effect && (
        <>
          <Section title="Effect on every award" lead="The largest changes come first.">
            {effect.warnings.map((warning) => (
              <Callout key={warning} tone="caution">
                {warning}
              </Callout>
            ))}
            <AwardChanges changes={effect.changes} />
          </Section>
          {can(grant, "matter.decide") && <Confirmation grant={grant} preview={preview} />}
        </>
      )}
    </>
  );
});

function Confirmation({ grant, preview }: { grant: MatterGrant; preview: Preview }): ReactNode {
  return (
    <Section
      title="Decision"
      lead="Excluding starts a new run and a new check. It deletes nothing and appears in the record. The raters are told."
    >
      <ActionForm
        action={excludeRatingsAction}
        values={{ matterId: grant.matter.id, previewId: preview.run.id }}
        submit="Exclude these ratings"
      >
        {preview.followsProposal && <LaterWarning />}
        <TextAreaField
          label="Reason for the exclusion"
          name="reason"
          hint="Under open disclosure the public report gives this reason, so name no firm and no score in it."
          required
        />
      </ActionForm>
    </Section>
  );
}
