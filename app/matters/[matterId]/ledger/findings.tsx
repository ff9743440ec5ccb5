import type { ReactNode } from "react";
import type { WorkingLedger } from "@/lib/server/ledger/working-ledger";
import { ActionForm } from "@/lib/ui/action-form";
import { TextAreaField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { writeFindingAction } from "./actions";

export function FindingsForms({
  matterId,
  working,
}: {
  matterId: string;
  working: WorkingLedger;
}): ReactNode {
  const { ledger, firmIds, findings } = working;
  const findingOn = new Map(findings.map(({ name, text }) => [name, text]));
  return (
    <Section
      id="findings"
      title="Findings for each firm"
      lead={`A reviewing court looks for the special master’s own reasons, and not the formula’s alone. Every firm will see these, and the public edition prints them. ${findings.length} of ${firmIds.length} are written.`}
    >
      <div>
        {ledger.firms.map(({ name }, index) => (
          <details key={firmIds[index]}>
            <summary className="break-words">
              {name} {findingOn.has(name) && <span className="badge">Written</span>}
            </summary>
            <div className="mb-4">
              <ActionForm
                action={writeFindingAction}
                values={{ matterId, firmId: firmIds[index] }}
                submit="Save"
                submitLabel={`Save the findings on ${name}`}
                look="button-quiet"
                done="Saved."
              >
                <TextAreaField
                  key={findingOn.get(name)}
                  label={`Findings on ${name}`}
                  name="finding"
                  rows={5}
                  defaultValue={findingOn.get(name)}
                />
              </ActionForm>
            </div>
          </details>
        ))}
      </div>
    </Section>
  );
}
