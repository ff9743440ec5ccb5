import type { ReactNode } from "react";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import type { RaterStanding } from "@/lib/server/people/list-people";
import { ActionForm } from "@/lib/ui/action-form";
import { Facts } from "@/lib/ui/facts";
import { InputField, SelectField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { NameOptions } from "../name-options";
import { unsealAccountAction } from "./actions";

export function ProtectiveOrders({
  grant,
  raters,
}: {
  grant: MatterGrant;
  raters: RaterStanding[];
}): ReactNode {
  if (grant.matter.disclosure !== "confidential" || !can(grant, "proposal.view")) return null;
  return (
    <Section
      title="Protective orders"
      lead="Under a protective order, a firm can be shown who rated it, with each score, weight and reason."
    >
      <Facts facts={raters.map(({ name, protectiveOrder }) => [name, protectiveOrder])} />
      {can(grant, "award.unseal") && (
        <ActionForm
          action={unsealAccountAction}
          values={{ matterId: grant.matter.id }}
          submit="Open its full account"
          look="button-quiet"
          confirm="The firm will see who rated it. This can't be taken back."
          reset
        >
          <SelectField label="Open to" name="firmId" required>
            <NameOptions
              entries={raters.filter(
                ({ kind, protectiveOrder }) => kind === "firm" && !protectiveOrder,
              )}
            />
          </SelectField>
          <InputField
            label="Protective order"
            name="order"
            hint="Its date and docket entry."
            required
          />
        </ActionForm>
      )}
    </Section>
  );
}
