"use client";

import type { ReactNode } from "react";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField, SelectField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { NameOptions } from "../name-options";
import { askToRateAction, extendDeadlineAction, sendRemindersAction } from "./actions";

interface ChaseFormsProps {
  matterId: string;
  timeZone: string;
  raters: { id: string; name: string; kind: "firm" | "neutral" }[];
}

export function ChaseForms({ matterId, timeZone, raters }: ChaseFormsProps): ReactNode {
  const values = { matterId };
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
            hint={`In ${timeZone}.`}
            required
          />
        </ActionForm>
      </details>
      <details>
        <summary>Ask a firm to rate a firm that few have rated</summary>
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
