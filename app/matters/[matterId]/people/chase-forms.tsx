import type { ReactNode } from "react";
import type { MatterGrant } from "@/lib/server/access/grant";
import type { RaterStanding } from "@/lib/server/people/list-people";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField, SelectField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { NameOptions } from "../name-options";
import { askToRateAction, extendDeadlineAction, sendRemindersAction } from "./actions";

export function ChaseForms({
  matter,
  raters,
}: {
  matter: MatterGrant["matter"];
  raters: RaterStanding[];
}): ReactNode {
  const values = { matterId: matter.id };
  return (
    <Section title="Follow up">
      <ActionForm
        action={sendRemindersAction}
        values={values}
        submit="Remind all who have not answered"
        look="button-quiet"
      />
      <details>
        <summary>Extend one firm’s deadline</summary>
        <ActionForm
          action={extendDeadlineAction}
          values={values}
          submit="Extend"
          done="Extended."
          reset
        >
          <SelectField label="Extend for" name="raterId" required>
            <NameOptions entries={raters} />
          </SelectField>
          <InputField
            label="Until"
            name="until"
            type="datetime-local"
            hint={`In ${matter.timeZone}.`}
            required
          />
        </ActionForm>
      </details>
      <details>
        <summary>Ask a firm to rate a thinly covered peer</summary>
        <ActionForm
          action={askToRateAction}
          values={values}
          submit="Send the request"
          done="Sent."
          reset
        >
          <SelectField label="Ask" name="raterId" required>
            <NameOptions entries={raters} />
          </SelectField>
          <SelectField label="To rate" name="ratedId" required>
            <NameOptions entries={raters.filter(({ kind }) => kind === "firm")} />
          </SelectField>
        </ActionForm>
      </details>
    </Section>
  );
}
