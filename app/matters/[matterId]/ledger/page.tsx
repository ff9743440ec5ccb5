import { formatDollars } from "@/lib/fees/money";
import { hoursTable } from "@/lib/reports/tables/lodestar-tables";
import { awardsTable, wholeLedgerTable } from "@/lib/reports/tables/money-tables";
import { LODESTAR_EXPLAINED } from "@/lib/reports/wording";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readLedger } from "@/lib/server/ledger/read-ledger";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { PageLink } from "../page-link";
import { clearLodestarAction } from "./actions";
import { Adjustments } from "./adjustments";
import { AmountsForm } from "./amounts-form";
import { CrossCheck } from "./cross-check";
import { FindingsForms } from "./findings";
import { LodestarForm } from "./lodestar-form";
import { ReportTable } from "./report-table";

export default guardedPage("matter.oversee", async (grant) => {
  const { id: matterId, stage } = grant.matter;
  const { awards, fault, ...working } = await readLedger(grant);
  const { ledger, lodestar, version, firmIds } = working;
  const canEdit = can(grant, "ledger.edit");
  const next = can(grant, "matter.decide") && (
    <PageLink matterId={matterId} page="proposal/next" className="button">
      {stage === "proposed" ? "Prepare a revision" : "Prepare the proposal"}
    </PageLink>
  );

  return (
    <>
      <PageHeader title="Ledger" actions={next}>
        Expenses, capital and a reserve come out of the gross fund of{" "}
        {formatDollars(ledger.grossCents)}, and the rest is divided.{" "}
        {stage === "final"
          ? "The matter is final, so the ledger is locked."
          : "Firms see a change only once it is proposed."}
      </PageHeader>
      {fault && <Callout tone="fault">{fault}</Callout>}
      {canEdit && (
        <Section
          title="Reserve, expenses and earlier payments"
          lead="Type amounts as you would write them, or paste a block of cells from a spreadsheet, with its firms in this order. The gross fund includes what was paid earlier."
        >
          <AmountsForm matterId={matterId} version={version} firmIds={firmIds} ledger={ledger} />
        </Section>
      )}
      <Adjustments grant={grant} working={working} />
      {awards && (
        <Section title="The awards as the ledger stands">
          <ReportTable
            label="Awards"
            table={canEdit ? awardsTable(ledger, awards) : wholeLedgerTable(awards)}
          />
        </Section>
      )}
      {(canEdit || lodestar.length > 0) && (
        <Section id="lodestar" title="Lodestar cross-check" lead={LODESTAR_EXPLAINED}>
          {canEdit && <LodestarForm matterId={matterId} />}
          {awards && <CrossCheck awards={awards} lodestar={lodestar} />}
          {!awards && lodestar.length > 0 && (
            <ReportTable label="Hours" table={hoursTable(lodestar)} />
          )}
          {canEdit && lodestar.length > 0 && (
            <ActionForm
              action={clearLodestarAction}
              values={{ matterId }}
              submit="Remove all hours"
              confirm="Remove every firm’s hours and lodestar?"
              look="button-link"
            />
          )}
        </Section>
      )}
      {canEdit && <FindingsForms matterId={matterId} working={working} />}
    </>
  );
});
