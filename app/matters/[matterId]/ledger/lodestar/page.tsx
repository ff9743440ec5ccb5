import { hoursTable } from "@/lib/reports/tables/lodestar-tables";
import { LODESTAR_EXPLAINED } from "@/lib/reports/wording";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readLedger } from "@/lib/server/ledger/read-ledger";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField } from "@/lib/ui/fields";
import { clearLodestarAction, importLodestarAction } from "../actions";
import { CrossCheck } from "../cross-check";
import { LedgerPage } from "../ledger-page";
import { ReportTable } from "../report-table";

export default guardedPage("matter.oversee", async (grant) => {
  const { awards, lodestar } = await readLedger(grant);
  const values = { matterId: grant.matter.id };
  const canEdit = can(grant, "ledger.edit");
  return (
    <LedgerPage grant={grant} title="Lodestar cross-check" lead={LODESTAR_EXPLAINED}>
      {canEdit && (
        <ActionForm action={importLodestarAction} values={values} submit="Import the hours" reset>
          <InputField
            label="Hours and rates"
            name="file"
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            hint="CSV or Excel, a row for each firm or each timekeeper, with the columns Firm, Hours, and Rate or Lodestar. It replaces the hours of the firms that it names."
            required
          />
        </ActionForm>
      )}
      {lodestar.length === 0 && <p>No hours have been imported.</p>}
      {awards && <CrossCheck awards={awards} lodestar={lodestar} />}
      {!awards && lodestar.length > 0 && <ReportTable label="Hours" table={hoursTable(lodestar)} />}
      {canEdit && lodestar.length > 0 && (
        <ActionForm
          action={clearLodestarAction}
          values={values}
          submit="Remove all hours"
          confirm="Remove every firm’s hours and lodestar?"
          look="button-link"
        />
      )}
    </LedgerPage>
  );
});
