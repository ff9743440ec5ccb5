import type { ReactNode } from "react";
import { describeAdjustment } from "@/lib/reports/wording";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import type { WorkingLedger } from "@/lib/server/ledger/working-ledger";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField, SelectField, TextAreaField } from "@/lib/ui/fields";
import { NameOptions } from "../../name-options";
import { adjustAwardAction, withdrawAdjustmentAction } from "../actions";

export function Adjustments({
  grant,
  working,
}: {
  grant: MatterGrant;
  working: WorkingLedger;
}): ReactNode {
  const matterId = grant.matter.id;
  const canAdjust = can(grant, "award.adjust");
  const firms = working.ledger.firms.map((firm, index) => ({
    ...firm,
    id: working.firmIds[index],
  }));
  return (
    <>
      {firms.every(({ adjustment }) => !adjustment) && <p>Every award is the formula’s.</p>}
      {firms.map(
        ({ id, name, adjustment }) =>
          adjustment && (
            <div key={id} className="card space-y-2">
              <h2>{name}</h2>
              <p className="break-words whitespace-pre-line">
                {describeAdjustment(adjustment)}. {adjustment.reason}
              </p>
              {canAdjust && (
                <ActionForm
                  action={withdrawAdjustmentAction}
                  values={{ matterId, firmId: id }}
                  submit="Leave it to the formula"
                  submitLabel={`Leave it to the formula: ${name}`}
                  look="button-link"
                />
              )}
            </div>
          ),
      )}
      {canAdjust && (
        <details>
          <summary>Fix or adjust an award</summary>
          <ActionForm
            action={adjustAwardAction}
            values={{ matterId }}
            submit="Change the award"
            done="Changed."
            reset
          >
            <SelectField label="Firm" name="firmId" required>
              <NameOptions entries={firms} />
            </SelectField>
            <SelectField
              label="What to do"
              name="change"
              hint="It replaces any earlier change to this firm’s award."
            >
              <option value="fix">Fix the award at</option>
              <option value="raise">Raise the formula’s figure by</option>
              <option value="lower">Lower the formula’s figure by</option>
            </SelectField>
            <InputField
              label="Amount"
              name="amount"
              inputMode="decimal"
              placeholder="$250,000.00"
              required
            />
            <TextAreaField
              label="Written reason"
              name="reason"
              hint="Every firm will see it, and the public edition prints it. Don’t describe a confidential rating."
              required
            />
          </ActionForm>
        </details>
      )}
    </>
  );
}
