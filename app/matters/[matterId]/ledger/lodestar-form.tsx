import type { ReactNode } from "react";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField } from "@/lib/ui/fields";
import { importLodestarAction } from "./actions";

export function LodestarForm({ matterId }: { matterId: string }): ReactNode {
  return (
    <ActionForm
      action={importLodestarAction}
      values={{ matterId }}
      submit="Import the hours"
      look="button-quiet"
      reset
    >
      <InputField
        label="Hours and rates"
        name="file"
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        hint="CSV or Excel, a row for each firm or each timekeeper, with the columns Firm, Hours, and Rate or Lodestar. It replaces the hours of the firms that it names."
        required
      />
    </ActionForm>
  );
}
