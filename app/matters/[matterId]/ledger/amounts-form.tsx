"use client";

import type { ClipboardEvent, ReactNode } from "react";
import { deductedCents } from "@/lib/fees/ledger/divisible-cents";
import { type FirmTerms, type LedgerTerms, sumOf } from "@/lib/fees/ledger/ledger";
import { formatDollars } from "@/lib/fees/money";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField } from "@/lib/ui/fields";
import { Table } from "@/lib/ui/table";
import { saveAmountsAction } from "./actions";

const AMOUNTS = [
  { field: "expenses", heading: "Approved expenses", key: "expensesCents" },
  { field: "capital", heading: "Capital to repay", key: "capitalCents" },
  { field: "paid", heading: "Paid earlier", key: "paidCents" },
] as const;

interface AmountsFormProps {
  matterId: string;
  version: number;
  firmIds: string[];
  ledger: LedgerTerms;
}

export function AmountsForm({ ledger, ...values }: AmountsFormProps): ReactNode {
  const columns = AMOUNTS.map(({ field, heading, key }) => ({
    heading,
    figure: true,
    total: formatDollars(sumOf(ledger.firms, (firm) => firm[key])),
    // Keyed by the stored amount, so that a cell shows a newer one and otherwise keeps what is typed.
    cell: (firm: FirmTerms) => (
      <input
        key={firm[key]}
        name={`${field}[]`}
        aria-label={`${heading}: ${firm.name}`}
        defaultValue={typed(firm[key])}
        inputMode="decimal"
        autoComplete="off"
        className="input ml-auto text-right text-base max-sm:px-1.5 sm:w-40"
        onPaste={pasteBlock}
      />
    ),
  }));
  return (
    <ActionForm
      action={saveAmountsAction}
      values={values}
      submit="Save the amounts"
      done={`Saved. ${formatDollars(ledger.grossCents - deductedCents(ledger))} is left to divide.`}
    >
      <InputField
        key={ledger.reserveCents}
        label="Reserve"
        name="reserve"
        defaultValue={typed(ledger.reserveCents)}
        inputMode="decimal"
        hint="Held back now, and distributed later in proportion to the final awards."
      />
      <p className="text-muted max-w-prose text-sm">
        Type amounts as you would write them, or paste a block of cells from a spreadsheet whose
        firms are in this order.
      </p>
      <Table
        label="Amounts for each firm"
        rows={ledger.firms}
        rowKey={({ name }) => name}
        columns={[
          {
            heading: "Firm",
            className: "sm:min-w-40",
            cell: ({ name }) => name,
            total: "Total saved",
          },
          ...columns,
        ]}
      />
    </ActionForm>
  );
}

function typed(cents: number): string {
  return cents === 0 ? "" : formatDollars(cents);
}

/** Spreads cells copied from a spreadsheet over the rows below and the columns to the right. */
function pasteBlock(event: ClipboardEvent<HTMLInputElement>): void {
  const text = event.clipboardData.getData("text/plain").replace(/\r?\n$/, "");
  if (!/[\t\n]/.test(text)) return;
  event.preventDefault();
  const inputs = [...event.currentTarget.closest("tbody")!.querySelectorAll("input")];
  const start = inputs.indexOf(event.currentTarget);
  const rows = text.split(/\r?\n/).map((line) => line.split("\t"));
  const fits =
    Math.floor(start / AMOUNTS.length) + rows.length <= inputs.length / AMOUNTS.length &&
    rows.every((cells) => (start % AMOUNTS.length) + cells.length <= AMOUNTS.length);
  if (!fits) return window.alert("The copied cells don’t fit from here. Copy the amounts alone.");
  rows.forEach((cells, row) =>
    cells.forEach((cell, column) => (inputs[start + row * AMOUNTS.length + column].value = cell)),
  );
}
