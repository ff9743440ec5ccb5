import { MOST_GROUPS } from "@/lib/fees/bias/read-attributes";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readBiasCheck } from "@/lib/server/findings/read-checks";
import { formatTime } from "@/lib/time";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField, TextAreaField } from "@/lib/ui/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { isUnderWay } from "@/lib/ui/run-status";
import { Section } from "@/lib/ui/section";
import { startBiasCheckAction } from "../actions";
import { CheckProgress } from "../check-progress";
import { CheckTabs } from "../check-tabs";
import { BiasResults } from "./bias-results";

export default guardedPage("checks.view", async (grant) => {
  const { latestRun, done } = await readBiasCheck(grant);
  const { id: matterId, timeZone } = grant.matter;
  return (
    <>
      <CheckTabs matterId={matterId} />
      <PageHeader title="Bias check">
        Whether raters of one group rate another group differently, and whether the ratings lean
        toward large or small firms. It changes no award.
      </PageHeader>
      <div className="max-w-prose space-y-4">
        <CheckProgress grant={grant} run={latestRun} title="Checking for bias" />
        <p className="text-muted">
          {done
            ? `These results rest on the ballots and hours as they stood on ${formatTime(done.at, timeZone)}.`
            : "The bias check has no results yet."}
        </p>
      </div>
      {done && <BiasResults check={done.check} />}
      {can(grant, "checks.run") && (
        <Section
          title={done ? "Run it again" : "Run the check"}
          lead={`Give a table with a column “Firm”, and a column for each attribute that sorts the firms into 2 to ${MOST_GROUPS} groups. Without one, only the lean by size is tested.`}
        >
          <ActionForm
            action={startBiasCheckAction}
            values={{ matterId }}
            submit="Run the bias check"
            disabled={isUnderWay(latestRun)}
          >
            <InputField
              label="Attributes of the firms"
              name="file"
              type="file"
              accept=".csv,.tsv,.txt,.xlsx"
              hint="CSV or Excel. A blank cell leaves a firm out of that attribute."
            />
            <TextAreaField
              label="Or paste the table"
              name="pasted"
              rows={4}
              placeholder={"Firm, Region, Led by a woman\nFirst firm’s name, South, yes"}
            />
          </ActionForm>
        </Section>
      )}
    </>
  );
});
