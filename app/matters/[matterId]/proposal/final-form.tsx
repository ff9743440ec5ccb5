import type { ReactNode } from "react";
import type { Blocker } from "@/lib/server/matters/blockers";
import { ActionForm } from "@/lib/ui/action-form";
import { ChoiceField, TextAreaField } from "@/lib/ui/fields";
import { BlockerList } from "../blocker-list";
import { makeFinalAction } from "./actions";

interface FinalFormProps {
  matterId: string;
  number: number;
  isEarly: boolean;
  blockers: Blocker[];
}

export function FinalForm({ matterId, number, isEarly, blockers }: FinalFormProps): ReactNode {
  if (blockers.length > 0) {
    return (
      <BlockerList
        matterId={matterId}
        title="Before the allocation can be made final"
        blockers={blockers}
      />
    );
  }
  return (
    <details open={!isEarly}>
      <summary>Make the allocation final</summary>
      <ActionForm
        action={makeFinalAction}
        values={{ matterId, number }}
        submit="Make it final"
        confirm="Make these awards final? Only distributions from the reserve can follow."
      >
        <TextAreaField
          label="The order or consent on which it rests"
          name="authority"
          hint="Such as the court’s order adopting the report, with its date. The report prints it."
          required
        />
        {isEarly && (
          <ChoiceField
            label="The court has ended the period for objections, or every firm has waived it"
            name="early"
            required
          />
        )}
      </ActionForm>
    </details>
  );
}
