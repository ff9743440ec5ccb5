import { notFound } from "next/navigation";
import {
  describeChance,
  describeFinding,
  describeStake,
  FINDING_TITLES,
  LEAD_NOT_PROOF,
} from "@/lib/fees/collusion/wording";
import { guardedPage } from "@/lib/server/access/guards";
import { readChecks } from "@/lib/server/findings/read-checks";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { PageLink } from "../../../page-link";
import { FindingStatus } from "../../finding-card";
import { Decision } from "./decision";
import { InsidersChart } from "./insiders-chart";
import { InsidersTable } from "./insiders-table";
import { NetworkChart } from "./network-chart";
import { Questions } from "./questions";

export default guardedPage("checks.view", async (grant, { params }) => {
  const { findings, divisibleCents, nameOf } = await readChecks(grant);
  const finding = findings.find(({ key }) => key === params.key) ?? notFound();
  const { detail } = finding;
  return (
    <>
      <p className="mb-3 print:hidden">
        <PageLink matterId={grant.matter.id} page="checks">
          All checks
        </PageLink>
      </p>
      <PageHeader
        title={FINDING_TITLES[detail.kind]}
        actions={<FindingStatus finding={finding} />}
      />
      <div className="grid items-start gap-x-10 gap-y-6 xl:grid-cols-2">
        <div className="max-w-prose min-w-0 space-y-4 break-words">
          <p className="font-serif text-lg">{describeFinding(detail)}</p>
          <p className="font-semibold">{describeStake(detail, divisibleCents)}</p>
          <p>{describeChance(detail)}</p>
          <Callout>{LEAD_NOT_PROOF}</Callout>
        </div>
        <div className="max-w-xl min-w-0">
          <NetworkChart finding={detail} />
        </div>
      </div>

      <Section
        title="Beside what other raters said"
        lead="Each rating is shown as the award that it implies, once its ballot’s own scale is allowed for."
      >
        <InsidersChart finding={detail} fundCents={divisibleCents} />
        <InsidersTable finding={detail} fundCents={divisibleCents} />
      </Section>
      <Questions grant={grant} finding={finding} nameOf={nameOf} />
      <Decision grant={grant} finding={finding} />
    </>
  );
});
