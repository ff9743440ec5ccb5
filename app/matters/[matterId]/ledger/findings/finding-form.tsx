"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/lib/ui/action-form";
import { SelectField, TextAreaField } from "@/lib/ui/fields";
import { useIsLive } from "@/lib/ui/use-action";
import { useLeaveWarning } from "@/lib/ui/use-leave-warning";
import { NameOptions } from "../../name-options";
import { writeFindingAction } from "../actions";

interface FindingFormProps {
  matterId: string;
  firms: { id: string; name: string; finding: string }[];
}

export function FindingForm({ matterId, firms }: FindingFormProps): ReactNode {
  const [firmId, setFirmId] = useState("");
  // Kept for each firm, so that a look at another loses nothing.
  const [typed, setTyped] = useState(new Map<string, string>());
  const firm = firms.find(({ id }) => id === firmId);
  useLeaveWarning(firms.some(({ id, finding }) => (typed.get(id)?.trim() ?? finding) !== finding));
  return (
    <div className="card max-w-3xl space-y-4 print:hidden">
      <SelectField
        label="Write or change the findings on"
        value={firmId}
        disabled={!useIsLive()}
        onChange={({ target }) => setFirmId(target.value)}
      >
        <NameOptions entries={firms} />
      </SelectField>
      {firm && (
        <ActionForm
          key={firmId}
          action={writeFindingAction}
          values={{ matterId, firmId }}
          submit="Save the findings"
          done="Saved."
        >
          <TextAreaField
            label={`Findings on ${firm.name}`}
            name="finding"
            rows={6}
            value={typed.get(firmId) ?? firm.finding}
            onChange={({ target }) => setTyped(new Map(typed).set(firmId, target.value))}
            hint="Don’t describe a confidential rating."
          />
        </ActionForm>
      )}
    </div>
  );
}
