import { listNames } from "@/lib/fees/list-names";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readLedgerTerms } from "@/lib/server/ledger/read-ledger";
import { FirmTexts } from "../../firm-texts";
import { LedgerPage } from "../ledger-page";
import { FindingForm } from "./finding-form";

const LEAD =
  "A reviewing court looks for the special master’s own reasons, and not the formula’s alone. The public edition prints these.";

export default guardedPage("matter.oversee", async (grant) => {
  const { ledger, firmIds, findings } = await readLedgerTerms(grant);
  const findingOn = new Map(findings.map(({ name, text }) => [name, text]));
  const firms = ledger.firms.map(({ name }, index) => ({
    id: firmIds[index],
    name,
    finding: findingOn.get(name) ?? "",
  }));
  const lacking = firms.filter(({ finding }) => !finding).map(({ name }) => name);
  return (
    <LedgerPage grant={grant} title="Findings for each firm" lead={LEAD}>
      {can(grant, "ledger.edit") && <FindingForm matterId={grant.matter.id} firms={firms} />}
      <p className="max-w-prose">
        {findings.length} of {firms.length} are written.{" "}
        {findings.length > 0 && lacking.length > 0 && `Still without: ${listNames(lacking)}.`}
      </p>
      <FirmTexts title="Written so far" entries={findings} />
    </LedgerPage>
  );
});
