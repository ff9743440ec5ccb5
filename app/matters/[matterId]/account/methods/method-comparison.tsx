import type { ReactNode } from "react";
import type { Allocation } from "@/lib/fees/allocation";
import type { MethodOutcome } from "@/lib/fees/compare-methods";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { formatPercent } from "@/lib/fees/money";
import { misallocated } from "@/lib/fees/simulation/measures";
import { Section } from "@/lib/ui/section";
import { type Column, Table } from "@/lib/ui/table";
import { formatAmount, formatChange } from "../amounts";

/** A difference from the adopted award that is set in bold. */
const NOTABLE_CHANGE = 0.1;

interface MethodComparisonProps {
  outcomes: MethodOutcome[];
  adopted: Allocation;
}

export function MethodComparison({ outcomes, adopted }: MethodComparisonProps): ReactNode {
  const { firms } = adopted;
  const fitted = outcomes.flatMap((outcome) =>
    "allocation" in outcome ? [outcome.allocation] : [],
  );
  return (
    <>
      <Table
        label="Methods"
        rows={outcomes}
        columns={[
          {
            heading: "Method",
            className: "min-w-40",
            cell: ({ method }) => METHOD_DESCRIPTIONS[method].title,
          },
          {
            heading: "Would go to other firms",
            figure: true,
            cell: (outcome) => describeMoved(outcome, adopted),
          },
          { heading: "Remarks", wide: true, className: "text-muted text-sm", cell: remarksOn },
        ]}
      />
      <Section
        title="Each firm’s award"
        lead="Under each amount is its difference from the award made, in bold where that is over 10%."
      >
        <Table
          label="Each firm’s award under each method"
          rows={[...firms.keys()].sort((a, b) => firms[b].share - firms[a].share)}
          columns={[
            {
              heading: "Firm",
              className: "bg-paper sticky left-0 sm:min-w-40",
              cell: (firm) => firms[firm].name,
            },
            ...fitted.map((allocation) => awardColumn(allocation, adopted)),
          ]}
        />
      </Section>
    </>
  );
}

function describeMoved(outcome: MethodOutcome, adopted: Allocation): ReactNode {
  if (outcome.status !== "sound") {
    const verdict = outcome.status === "refused" ? "Can’t be used" : "Failed its checks";
    return <span className="badge bg-caution-wash text-caution">{verdict}</span>;
  }
  if (outcome.method === adopted.method) return <span className="badge">This matter’s method</span>;
  const sharesOf = ({ firms }: Allocation): number[] => firms.map(({ share }) => share);
  const moved = misallocated(sharesOf(outcome.allocation), sharesOf(adopted));
  return `${formatAmount(moved, adopted.fundCents)} (${formatPercent(moved, 1)})`;
}

function remarksOn(outcome: MethodOutcome): string {
  if (outcome.status === "refused") return outcome.reason;
  const { diagnostics, unallocated, fundCents } = outcome.allocation;
  if (outcome.status === "unsound") return diagnostics.warnings.join(" ");
  const { gaming } = METHOD_DESCRIPTIONS[outcome.method];
  return unallocated
    ? `It gives ${formatAmount(unallocated.share, fundCents)} to nobody. ${gaming}`
    : gaming;
}

function awardColumn(
  { method, firms, diagnostics }: Allocation,
  adopted: Allocation,
): Column<number> {
  return {
    heading: METHOD_DESCRIPTIONS[method].title + (diagnostics.sound ? "" : " (failed its checks)"),
    className: `text-right text-sm ${diagnostics.sound ? "" : "text-muted italic"}`,
    cell: (firm) => {
      const change = firms[firm].share / adopted.firms[firm].share - 1;
      const emphasis = Math.abs(change) > NOTABLE_CHANGE ? "font-bold" : "text-muted";
      return (
        <>
          {formatAmount(firms[firm].share, adopted.fundCents)}
          {method !== adopted.method && (
            <span className={`block ${emphasis}`}>{formatChange(change)}</span>
          )}
        </>
      );
    },
  };
}
