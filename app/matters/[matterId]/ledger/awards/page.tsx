import { awardsTable } from "@/lib/reports/tables/money-tables";
import { guardedPage } from "@/lib/server/access/guards";
import { readLedger } from "@/lib/server/ledger/read-ledger";
import { Callout } from "@/lib/ui/callout";
import { Section } from "@/lib/ui/section";
import { LedgerPage } from "../ledger-page";
import { ReportTable } from "../report-table";
import { Adjustments } from "./adjustments";

const LEAD =
  "The other awards rebalance in proportion, and the formula’s figure stays beside the final one. A firm that no rating links to the rest needs a fixed award.";

export default guardedPage("matter.oversee", async (grant) => {
  const { awards, fault, ...working } = await readLedger(grant);
  return (
    <LedgerPage grant={grant} title="Fixed and adjusted awards" lead={LEAD}>
      {fault && <Callout tone="fault">{fault}</Callout>}
      <Adjustments grant={grant} working={working} />
      {awards && (
        <Section title="The awards as the ledger stands">
          <ReportTable label="Awards" table={awardsTable(working.ledger, awards)} />
        </Section>
      )}
    </LedgerPage>
  );
});
