import type { ReactNode } from "react";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import type { People } from "@/lib/server/people/list-people";
import { ActionForm } from "@/lib/ui/action-form";
import { TextAreaField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { strikeAffiliationAction } from "./actions";

export function DeclaredTies({
  grant,
  ties,
}: {
  grant: MatterGrant;
  ties: People["affiliations"];
}): ReactNode {
  if (ties.length === 0) return null;
  return (
    <Section title="Declared ties" lead="Neither firm’s rating of the other counts.">
      <ul className="max-w-prose space-y-3">
        {ties.map(({ id, firm, otherFirm, kind, note }) => (
          <li key={id}>
            {firm.name} declared{" "}
            {kind === "feeSharing" ? "a fee-sharing agreement" : "an affiliation"} with{" "}
            {otherFirm.name}.<p className="text-muted break-words whitespace-pre-line">{note}</p>
            {can(grant, "matter.close") && !grant.matter.firstClosedAt && (
              <details>
                <summary>Strike this declaration</summary>
                <ActionForm
                  action={strikeAffiliationAction}
                  values={{ matterId: grant.matter.id, affiliationId: id }}
                  submit="Strike"
                  look="button-quiet"
                >
                  <TextAreaField label="Reason for striking it" name="reason" required />
                </ActionForm>
              </details>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
