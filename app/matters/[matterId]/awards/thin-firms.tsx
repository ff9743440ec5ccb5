import type { ReactNode } from "react";
import { plural } from "@/lib/plural";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import type { ThinFirm } from "@/lib/server/matters/thin-firms";
import { ActionForm } from "@/lib/ui/action-form";
import { ChoiceField, TextAreaField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { letThinAwardsStandAction } from "./actions";

export function ThinFirms({ grant, firms }: { grant: MatterGrant; firms: ThinFirm[] }): ReactNode {
  if (firms.length === 0) return null;
  const isAsked = ({ firm }: ThinFirm): boolean =>
    !firm.thinCoverageReason && can(grant, "matter.decide");
  const [asked, listed] = [firms.filter(isAsked), firms.filter((thin) => !isAsked(thin))];
  return (
    <Section
      id="thin"
      title="Firms with fewer than four raters"
      lead="One rating can set such an award. Before a proposal, each needs a neutral’s ballot (reopen the rating from the overview), a fixed award (in the ledger), or a recorded reason why it may stand."
    >
      {listed.length > 0 && (
        <Table
          label="Thinly rated firms"
          rows={listed}
          columns={[
            { heading: "Firm", cell: ({ firm }) => firm.name },
            { heading: "Raters", figure: true, cell: ({ raters }) => raters },
            {
              heading: "Why it may stand",
              cell: ({ firm }) => firm.thinCoverageReason ?? "No reason yet",
            },
          ]}
        />
      )}
      {asked.length > 0 && (
        <ActionForm
          action={letThinAwardsStandAction}
          values={{ matterId: grant.matter.id }}
          submit="Record the reason"
          look="button-quiet"
          reset
        >
          <div className="grid gap-2 sm:grid-cols-2">
            {asked.map(({ firm, raters }) => (
              <ChoiceField
                key={firm.id}
                name="firmIds[]"
                value={firm.id}
                label={`${firm.name} (${plural(raters, "rater")})`}
                defaultChecked
              />
            ))}
          </div>
          <TextAreaField label="Why the ticked awards may stand" name="reason" required />
        </ActionForm>
      )}
    </Section>
  );
}
