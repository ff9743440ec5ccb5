import type { ReactNode } from "react";
import { formatDollars } from "@/lib/fees/money";
import { InputField, TextAreaField } from "@/lib/ui/fields";

interface Details {
  caption: string;
  court: string;
  docketNumber: string;
  fundCents: bigint;
}

export function DetailFields({ matter }: { matter?: Details }): ReactNode {
  return (
    <>
      <InputField label="Caption" name="caption" defaultValue={matter?.caption} required />
      <div className="grid max-w-xl gap-4 sm:grid-cols-2">
        <InputField label="Court" name="court" defaultValue={matter?.court} />
        <InputField label="Docket number" name="docketNumber" defaultValue={matter?.docketNumber} />
      </div>
      <InputField
        label="Fund"
        name="fund"
        hint="The whole fee award, such as $112,500,000. Expenses and a reserve come off later, in the ledger."
        defaultValue={matter && formatDollars(Number(matter.fundCents))}
        required
      />
    </>
  );
}

export function FirmListFields({ hint = "" }: { hint?: string }): ReactNode {
  return (
    <>
      <TextAreaField
        label="Firms"
        name="firms"
        rows={5}
        hint={`One to a line, with an e-mail address beside it if the firm will rate here. ${hint}`}
      />
      <InputField
        label="Or a file that lists the firms"
        name="firmFile"
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
      />
    </>
  );
}
