"use client";

import { type ReactNode, useState } from "react";
import type { Protocol } from "@/lib/fees/protocol";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField, SelectField } from "@/lib/ui/fields";
import { FirmListFields } from "../../matter-fields";
import { NameOptions } from "../name-options";
import {
  addFirmsAction,
  addNeutralAction,
  editParticipantAction,
  strikeParticipantAction,
} from "./actions";
import { ReasonField } from "./reason-field";

interface RosterFormsProps extends Pick<Protocol, "firms" | "neutrals"> {
  matterId: string;
  isFrozen: boolean;
}

const WEIGHT_HINT = "A weight of 3 counts as three firms’ ballots.";

export function RosterForms({ matterId, isFrozen, firms, neutrals }: RosterFormsProps): ReactNode {
  const [chosenId, setChosenId] = useState("");
  const raters: { id: string; name: string; weight?: number }[] = [...firms, ...neutrals];
  const chosen = raters.find(({ id }) => id === chosenId);
  const values = { matterId, participantId: chosenId };

  return (
    <div className="space-y-2">
      <details>
        <summary>Add firms</summary>
        <ActionForm
          action={addFirmsAction}
          values={{ matterId }}
          submit="Add the firms"
          done="Added."
          reset
        >
          <FirmListFields />
          <ReasonField isFrozen={isFrozen} />
        </ActionForm>
      </details>
      <details>
        <summary>Add a neutral rater</summary>
        <ActionForm
          action={addNeutralAction}
          values={{ matterId }}
          submit="Add the neutral"
          done="Added."
          reset
        >
          <InputField
            label="Neutral’s name"
            name="name"
            hint="A neutral rates firms, and has no claim on the fund."
            required
          />
          <InputField
            label="Neutral’s e-mail address"
            name="email"
            type="email"
            hint="Leave it empty if you will enter the ballot."
          />
          <InputField
            label="Neutral’s weight"
            name="weight"
            type="number"
            step="any"
            defaultValue={1}
            hint={WEIGHT_HINT}
            required
          />
          <ReasonField isFrozen={isFrozen} />
        </ActionForm>
      </details>
      <details>
        <summary>Rename, reweight or strike</summary>
        <div className="my-3 space-y-4">
          <SelectField
            label="Firm or neutral"
            value={chosenId}
            onChange={(event) => setChosenId(event.target.value)}
          >
            <NameOptions entries={raters} />
          </SelectField>
          {chosen && (
            <div key={chosen.id} className="space-y-8">
              <ActionForm
                action={editParticipantAction}
                values={values}
                submit="Save the change"
                done="Saved."
              >
                <InputField label="Name" name="name" defaultValue={chosen.name} required />
                {chosen.weight !== undefined && (
                  <InputField
                    label="Weight"
                    name="weight"
                    type="number"
                    step="any"
                    defaultValue={chosen.weight}
                    hint={WEIGHT_HINT}
                    required
                  />
                )}
                <ReasonField isFrozen={isFrozen} />
              </ActionForm>
              <ActionForm
                action={strikeParticipantAction}
                values={values}
                submit="Strike from the roster"
                look="button-quiet"
                confirm={`Strike ${chosen.name}? The ratings that it gave and got will no longer count.`}
              >
                <ReasonField isFrozen={isFrozen} />
              </ActionForm>
            </div>
          )}
        </div>
      </details>
    </div>
  );
}
