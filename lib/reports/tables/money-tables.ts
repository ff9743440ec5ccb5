import type { AwardChange } from "@/lib/fees/ledger/award-changes";
import { type Ledger, type LedgerLine, type LedgerTerms, sumOf } from "@/lib/fees/ledger/ledger";
import { compareNames } from "@/lib/fees/names";
import type { RecordedDistribution } from "@/lib/fees/record/record";
import { type Cell, figureColumn, type Table, textColumn } from "../model";

export function dollars(cents: number | null): Cell {
  return cents === null ? null : { cents };
}

export function largestFirst({ lines }: Ledger): LedgerLine[] {
  return lines.toSorted((a, b) => b.awardCents - a.awardCents || compareNames(a.name, b.name));
}

function hasAdjustments({ firms }: LedgerTerms): boolean {
  return firms.some(({ adjustment }) => adjustment);
}

export function hasPayments({ lines }: Ledger): boolean {
  return lines.some((line) => line.expensesCents + line.capitalCents + line.paidCents > 0);
}

export function fundTable({ grossCents, reserveCents, firms }: LedgerTerms, awards: Ledger): Table {
  const deductions: [string, number][] = [
    ["Less approved expenses", sumOf(firms, (firm) => firm.expensesCents)],
    ["Less capital contributions repaid", sumOf(firms, (firm) => firm.capitalCents)],
    ["Less the reserve", reserveCents],
    ["Less the part that the method gives to nobody", awards.unallocatedCents],
  ];
  return {
    columns: [textColumn("The fund"), figureColumn("Amount")],
    rows: [
      ["Gross fund", dollars(grossCents)],
      ...deductions.filter(([, cents]) => cents > 0).map(([what, cents]) => [what, dollars(cents)]),
    ],
    total: ["Divided as awards", dollars(awards.divisibleCents - awards.unallocatedCents)],
  };
}

/** The formula's figure stands beside the award wherever the special master changed any. */
export function awardsTable(terms: LedgerTerms, awards: Ledger): Table {
  const withFormula = hasAdjustments(terms);
  const total = sumOf(awards.lines, (line) => line.awardCents);
  const row = (name: string, formulaCents: number | null, awardCents: number): Cell[] => [
    name,
    dollars(awardCents),
    ...(withFormula ? [dollars(formulaCents)] : []),
    { fraction: total > 0 ? awardCents / total : 0, digits: 3 },
  ];
  const headings = ["Award", ...(withFormula ? ["Formula's figure"] : []), "Share awarded"];
  return {
    columns: [textColumn("Firm"), ...headings.map(figureColumn)],
    rows: largestFirst(awards).map((line) => row(line.name, line.formulaCents, line.awardCents)),
    total: row(
      "Total",
      sumOf(awards.lines, (line) => line.formulaCents ?? 0),
      total,
    ),
  };
}

type Amount = Exclude<keyof LedgerLine, "name">;

const AMOUNT_HEADINGS: Record<Amount, string> = {
  awardCents: "Award",
  formulaCents: "Formula's figure",
  expensesCents: "Expenses",
  capitalCents: "Capital repaid",
  paidCents: "Paid earlier",
  balanceCents: "Balance due",
  overpaidCents: "Overpaid",
};

function amountsTable<Shown extends Amount>(
  lines: Pick<LedgerLine, "name" | Shown>[],
  amounts: Shown[],
): Table {
  return {
    columns: [
      textColumn("Firm"),
      ...amounts.map((amount) => figureColumn(AMOUNT_HEADINGS[amount])),
    ],
    rows: lines.map((line) => [line.name, ...amounts.map((amount) => dollars(line[amount]))]),
    total: [
      "Total",
      ...amounts.map((amount) => dollars(sumOf(lines, (line) => line[amount] ?? 0))),
    ],
  };
}

export function termsTable({ firms }: LedgerTerms): Table {
  return amountsTable(firms, ["expensesCents", "capitalCents", "paidCents"]);
}

export function wholeLedgerTable(awards: Ledger): Table {
  return amountsTable(largestFirst(awards), Object.keys(AMOUNT_HEADINGS) as Amount[]);
}

export function paymentsTable(awards: Ledger): Table {
  const used = (["expensesCents", "capitalCents", "paidCents"] as const).filter((amount) =>
    awards.lines.some((line) => line[amount] > 0),
  );
  return amountsTable(largestFirst(awards), ["awardCents", ...used, "balanceCents"]);
}

export function overpaidTable(awards: Ledger): Table {
  const overpaid = largestFirst(awards).filter(({ overpaidCents }) => overpaidCents > 0);
  return amountsTable(overpaid, ["awardCents", "paidCents", "overpaidCents", "balanceCents"]);
}

export function changesTable(changes: AwardChange[]): Table {
  return {
    columns: [textColumn("Firm"), ...["Before", "After", "Change"].map(figureColumn)],
    rows: changes.map(({ name, beforeCents, afterCents, changeCents }) => [
      name,
      ...[beforeCents, afterCents, changeCents].map(dollars),
    ]),
  };
}

export function distributionTable({ parts, cents }: RecordedDistribution): Table {
  return {
    columns: [textColumn("Firm"), figureColumn("Amount")],
    rows: parts
      .toSorted((first, second) => second.cents - first.cents)
      .map((part) => [part.name, dollars(part.cents)]),
    total: ["Total", dollars(cents)],
  };
}
