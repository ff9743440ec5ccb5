import type { ReactNode } from "react";
import { concernsBallots } from "@/lib/fees/collusion/finding";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import type { FindingDetail, MatterFinding } from "@/lib/server/findings/matter-findings";
import { formatTime } from "@/lib/time";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { ChoiceField, TextAreaField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { dismissFindingAction, previewExclusionAction } from "../../actions";

export function Decision({
  grant,
  finding,
}: {
  grant: MatterGrant;
  finding: MatterFinding;
}): ReactNode {
  const { key, detail, outcome, reason, settledAt } = finding;
  const values = { matterId: grant.matter.id, key };
  const mayDecide = can(grant, "matter.decide");
  const exclude = (
    <ActionForm
      action={previewExclusionAction}
      values={values}
      submit="Preview the effect on every award"
      look="button-quiet"
    >
      <WhatToExclude detail={detail} />
    </ActionForm>
  );

  if (settledAt) {
    return (
      <Section title="Decision">
        <div className="max-w-prose">
          <Callout
            title={`${outcome === "dismissed" ? "Dismissed" : "Ratings excluded"} on ${formatTime(settledAt, grant.matter.timeZone)}`}
          >
            <p className="whitespace-pre-line">{reason}</p>
          </Callout>
        </div>
        {mayDecide && (
          <details className="space-y-3 print:hidden">
            <summary>
              {outcome === "dismissed" ? "Reconsider, and exclude ratings" : "Exclude more"}
            </summary>
            {exclude}
          </details>
        )}
      </Section>
    );
  }
  if (!mayDecide)
    return <Section title="Decision" lead="The special master has not yet settled this finding." />;
  return (
    <Section
      title="Decision"
      lead="Either way, your reason goes into the sealed appendix of the report."
    >
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <div className="card min-w-0 space-y-3">
          <h3>Let the ratings stand</h3>
          <ActionForm
            action={dismissFindingAction}
            values={values}
            submit="Dismiss the finding"
            look="button-quiet"
          >
            <TextAreaField label="Reason for dismissing it" name="reason" required />
          </ActionForm>
        </div>
        <div className="card min-w-0 space-y-3">
          <h3>Exclude ratings</h3>
          {exclude}
        </div>
      </div>
    </Section>
  );
}

function WhatToExclude({ detail }: { detail: FindingDetail }): ReactNode {
  const isWhole = concernsBallots(detail.kind);
  const ballots = (
    <fieldset className="space-y-2">
      <legend className="text-muted">Whole ballots</legend>
      {detail.raterIds.map((id, index) => (
        <ChoiceField
          key={id}
          label={`The ballot of ${detail.firms[index]}`}
          name="choices[]"
          value={id}
          defaultChecked={isWhole}
        />
      ))}
    </fieldset>
  );
  if (isWhole) return ballots;
  return (
    <>
      <p>All the ratings in question are excluded, unless you choose otherwise.</p>
      <details className="space-y-3">
        <summary>Choose ratings or whole ballots</summary>
        <fieldset className="space-y-2">
          <legend className="text-muted">Single ratings</legend>
          {detail.ratings.map(({ rater, rated }, index) => {
            const { raterId, ratedId } = detail.ratingIds[index];
            return (
              <ChoiceField
                key={index}
                label={`${rater} rating ${rated}`}
                name="choices[]"
                value={`${raterId} ${ratedId}`}
                defaultChecked
              />
            );
          })}
        </fieldset>
        {ballots}
      </details>
    </>
  );
}
