import { formatDollars } from "@/lib/fees/money";
import { termsTable } from "@/lib/reports/tables/money-tables";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readLedgerTerms } from "@/lib/server/ledger/read-ledger";
import { AmountsForm } from "./amounts-form";
import { LedgerPage } from "./ledger-page";
import { ReportTable } from "./report-table";

export default guardedPage("matter.oversee", async (grant) => {
  const { ledger, version, firmIds } = await readLedgerTerms(grant);
  const lead = `Expenses, capital and a reserve come out of the gross fund of ${formatDollars(ledger.grossCents)}, which includes what was paid earlier. The rest is divided.`;
  return (
    <LedgerPage grant={grant} title="Ledger" lead={lead}>
      {can(grant, "ledger.edit") ? (
        <AmountsForm
          matterId={grant.matter.id}
          version={version}
          firmIds={firmIds}
          ledger={ledger}
        />
      ) : (
        <>
          <p>The reserve is {formatDollars(ledger.reserveCents)}.</p>
          <ReportTable label="Amounts for each firm" table={termsTable(ledger)} />
        </>
      )}
    </LedgerPage>
  );
});
