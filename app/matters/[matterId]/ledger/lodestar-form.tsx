"use client";

import { type ReactNode, useRef } from "react";
import { formValues } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { InputField } from "@/lib/ui/fields";
import { useAction } from "@/lib/ui/use-action";
import { importLodestarAction } from "./actions";

/** Unlike other forms it may be asked a question, such as which sheet to read. */
export function LodestarForm({ matterId }: { matterId: string }): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { run, busy, result } = useAction(importLodestarAction);
  const send = (answers: object): void => run({ ...formValues(form.current!), matterId, answers });
  return (
    <form
      ref={form}
      method="post"
      className="space-y-4 print:hidden"
      onSubmit={(event) => {
        event.preventDefault();
        send({});
      }}
    >
      <InputField
        label="Hours and rates"
        name="file"
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        hint="CSV or Excel, a row for each firm or each timekeeper, with the columns Firm, Hours, and Rate or Lodestar. It replaces the hours of the firms that it names."
        required
      />
      {result && !result.ok && (
        <Callout tone="fault">
          <p>{result.message}</p>
          {result.choices?.map(({ label, options }) => (
            <button
              key={label}
              type="button"
              className="button-quiet mr-3"
              onClick={() => send(options)}
            >
              {label}
            </button>
          ))}
        </Callout>
      )}
      <div className="flex flex-wrap items-center gap-x-4">
        <button className="button-quiet" disabled={busy}>
          Import the hours
        </button>
        <span role="status" className="text-muted">
          {result?.ok && result.value}
        </span>
      </div>
    </form>
  );
}
