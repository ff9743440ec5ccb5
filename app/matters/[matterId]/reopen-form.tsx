import type { ReactNode } from "react";
import type { MatterGrant } from "@/lib/server/access/grant";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { InputField, TextAreaField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { reopenRatingAction } from "./actions";

export function ReopenForm({ grant: { matter } }: { grant: MatterGrant }): ReactNode {
  return (
    <Section
      title="A ballot missing or mistyped?"
      lead="Reopening admits missing ballots and neutrals’ ballots, and lets you correct those that you entered. A ballot that a firm submitted stays locked."
    >
      <details>
        <summary>Reopen the rating</summary>
        {matter.stage === "proposed" && matter.disclosure === "confidential" && (
          <Callout tone="caution">
            The firms have seen the awards. Beside revised ones, those would show what a late ballot
            said, so a revision will need the court’s order or that rater’s consent.
          </Callout>
        )}
        <ActionForm
          action={reopenRatingAction}
          values={{ matterId: matter.id }}
          submit="Reopen"
          look="button-quiet"
        >
          <TextAreaField
            label="Reason for reopening"
            name="reason"
            hint="Every firm will see it."
            required
          />
          <InputField
            label="New deadline"
            name="deadline"
            type="datetime-local"
            hint={`In ${matter.timeZone}. Leave it empty to keep the rating open until you close it.`}
          />
        </ActionForm>
      </details>
    </Section>
  );
}
