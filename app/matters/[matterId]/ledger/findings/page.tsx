import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readLedgerTerms } from "@/lib/server/ledger/read-ledger";
import { ActionForm } from "@/lib/ui/action-form";
import { TextAreaField } from "@/lib/ui/fields";
import { writeFindingAction } from "../actions";
import { LedgerPage } from "../ledger-page";

const LEAD =
  "A reviewing court looks for the special master’s own reasons, and not the formula’s alone. The public edition prints these.";

export default guardedPage("matter.oversee", async (grant) => {
  const { ledger, firmIds, findings } = await readLedgerTerms(grant);
  const findingOn = new Map(findings.map(({ name, text }) => [name, text]));
  return (
    <LedgerPage grant={grant} title="Findings for each firm" lead={LEAD}>
      <p>
        {findings.length} of {firmIds.length} are written.
      </p>
      <div>
        {ledger.firms.map(({ name }, index) => (
          <details key={firmIds[index]}>
            <summary className="break-words">
              {name} {findingOn.has(name) && <span className="badge">Written</span>}
            </summary>
            <div className="mb-4 max-w-prose break-words whitespace-pre-line">
              {can(grant, "ledger.edit") ? (
                <ActionForm
                  action={writeFindingAction}
                  values={{ matterId: grant.matter.id, firmId: firmIds[index] }}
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
              ) : (
                (findingOn.get(name) ?? "None.")
              )}
            </div>
          </details>
        ))}
      </div>
    </LedgerPage>
  );
});
