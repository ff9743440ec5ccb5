import { redirect } from "next/navigation";
import { describeRules } from "@/lib/fees/describe-protocol";
import { formatDollars } from "@/lib/fees/money";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { viewNextStage, viewProtocolVersions, viewRules } from "@/lib/server/matters/read-matter";
import { Facts } from "@/lib/ui/facts";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { CourtNextStep } from "./court-next-step";
import { Amendments } from "./protocol/amendments";
import { RaterNextStep } from "./rater-next-step";
import { ReopenForm } from "./reopen-form";
import { StageTrack } from "./stage-track";

export default guardedPage("matter.enter", async (grant) => {
  const { matter } = grant;
  if (!can(grant, "matter.view")) {
    redirect(can(grant, "checks.view") ? `/matters/${matter.id}/checks` : "/admin/matters");
  }
  const [rules, versions, next] = await Promise.all([
    viewRules(grant),
    viewProtocolVersions(grant),
    viewNextStage(grant),
  ]);
  return (
    <>
      <PageHeader title="Overview" />
      <StageTrack stage={matter.stage} />
      <Section title="What happens next">
        {next ? <CourtNextStep grant={grant} next={next} /> : <RaterNextStep grant={grant} />}
      </Section>
      <Section title="In brief">
        <Facts
          facts={[
            ["Fund", formatDollars(Number(matter.fundCents))],
            ["Firms", rules.firms.length],
            ...describeRules(rules),
          ]}
        />
      </Section>
      <Amendments versions={versions} />
      {can(grant, "matter.decide") && <ReopenForm grant={grant} />}
    </>
  );
});
