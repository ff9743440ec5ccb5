import type { ReactNode } from "react";
import type { ProposalTerms } from "@/lib/fees/record/record";
import {
  awardsTable,
  fundTable,
  hasPayments,
  largestFirst,
  overpaidTable,
  paymentsTable,
} from "@/lib/reports/tables/money-tables";
import {
  describeAdjustment,
  LODESTAR_EXPLAINED,
  OVERPAID_EXPLAINED,
  PAYMENTS_EXPLAINED,
} from "@/lib/reports/wording";
import { Section } from "@/lib/ui/section";
import { FirmTexts } from "../firm-texts";
import { CrossCheck } from "../ledger/cross-check";
import { ReportTable } from "../ledger/report-table";

/** A proposal's money and reasons, the same in the master's draft as before the firms. */
export function Division({
  terms: { ledger, awards, lodestar, findings },
}: {
  terms: ProposalTerms;
}): ReactNode {
  const bars = largestFirst(awards).map(({ awardCents }) => awardCents);
  const overpaid = overpaidTable(awards);
  const adjustments = ledger.firms.flatMap(({ name, adjustment }) =>
    adjustment ? [{ name, text: `${describeAdjustment(adjustment)}. ${adjustment.reason}` }] : [],
  );
  return (
    <>
      <Section title="The awards">
        <div className="max-w-xl">
          <ReportTable label="The fund" table={fundTable(ledger, awards)} />
        </div>
        <ReportTable label="Awards" table={awardsTable(ledger, awards)} bars={bars} />
      </Section>
      <FirmTexts
        title="Fixed and adjusted awards"
        lead="The other awards were rebalanced in proportion to their shares."
        entries={adjustments}
      />
      {hasPayments(awards) && (
        <Section title="What remains to be paid" lead={PAYMENTS_EXPLAINED}>
          <ReportTable folded label="Balances" table={paymentsTable(awards)} />
        </Section>
      )}
      {overpaid.rows.length > 0 && (
        <Section title="Firms that have been overpaid" lead={OVERPAID_EXPLAINED}>
          <ReportTable label="Overpaid firms" table={overpaid} />
        </Section>
      )}
      {lodestar.length > 0 && (
        <Section title="Lodestar cross-check" lead={LODESTAR_EXPLAINED}>
          <CrossCheck awards={awards} lodestar={lodestar} />
        </Section>
      )}
      <FirmTexts title="The special master’s findings" entries={findings} />
    </>
  );
}
