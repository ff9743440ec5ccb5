"use client";

import type { ReactNode } from "react";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField, SelectField } from "@/lib/ui/fields";
import { NameOptions } from "../name-options";
import { addMemberAction } from "./actions";

interface AddPersonFormProps {
  matterId: string;
  raters: { id: string; name: string }[];
  /** The court's roles that this user may give. */
  seats: { id: string; name: string }[];
}

export function AddPersonForm({ matterId, raters, seats }: AddPersonFormProps): ReactNode {
  return (
    <ActionForm
      action={addMemberAction}
      values={{ matterId }}
      submit="Add the person"
      done="Added."
      reset
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <InputField label="E-mail address" name="email" type="email" autoComplete="off" required />
        <SelectField label="Acts for" name="seat" required>
          <NameOptions entries={[...seats, ...raters]} />
        </SelectField>
      </div>
    </ActionForm>
  );
}
