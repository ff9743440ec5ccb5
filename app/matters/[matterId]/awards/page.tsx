import type { ReactNode } from "react";
import { cancelRunAction } from "@/app/run-actions";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { formatDollars } from "@/lib/fees/money";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import type { AllocationRun } from "@/lib/server/runs/allocation-runs";
import { readAwards } from "@/lib/server/runs/read-awards";
import { formatTime } from "@/lib/time";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { RunProgress } from "@/lib/ui/run-progress";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { PageLink } from "../page-link";
import { startAllocationAction } from "./actions";
import { AwardChart } from "./award-chart";
import { awardRows } from "./award-rows";
import { AwardTable } from "./award-table";
import { RunFacts } from "./run-facts";
import { ThinFirms } from "./thin-firms";

const STATUS_TITLES = {
  queued: "Waiting",
  running: "Under way",
  done: "Done",
  failed: "Failed",
  cancelled: "Cancelled",
};

export default guardedPage("results.view", async (grant, { query }) => {
  const { id: matterId, timeZone } = grant.matter;
  const { runs, shown, isCurrent, thinFirms } = await readAwards(grant, query.run);
  const { id, status, progress, message } = runs[0];
  const isUnderWay = status === "queued" || status === "running";
  const canRun = can(grant, "results.run");

  return (
    <>
      <PageHeader
        title="Awards"
        actions={
          shown && (
            <a
              href={`/matters/${matterId}/awards/csv?run=${shown.id}`}
              download
              className="button-quiet"
            >
              Download CSV
            </a>
          )
        }
      >
        {shown && (
          <>
            {formatDollars(shown.allocation.fundCents ?? 0)} divided by the formula (
            {METHOD_DESCRIPTIONS[shown.allocation.method].title.toLowerCase()}). See{" "}
            <PageLink matterId={matterId} page="account">
              how each rating counted
            </PageLink>
            . Firms see nothing but what is{" "}
            <PageLink matterId={matterId} page="proposal">
              proposed
            </PageLink>
            .
          </>
        )}
      </PageHeader>
      <div className="space-y-6">
        <RunProgress
          run={{ id, status, progress, message }}
          title="Dividing the fund"
          cancel={canRun ? cancelRunAction : undefined}
        />
        {shown && !isCurrent && (
          <Callout tone="caution">
            The ballots, the rules or the amount to divide have changed since this run.
          </Callout>
        )}
        {canRun && !isUnderWay && !isCurrent && !query.run && (
          <ActionForm
            action={startAllocationAction}
            values={{ matterId }}
            submit="Compute the awards again"
          />
        )}
        {shown && <RunResult run={shown} />}
      </div>
      <ThinFirms grant={grant} firms={thinFirms} />
      <Section
        title="Every run"
        lead="All are kept, and all use the seed fixed at the first close."
      >
        <Table
          label="Runs"
          rows={runs}
          columns={[
            { heading: "Started", cell: (run) => formatTime(run.createdAt, timeZone) },
            { heading: "Method", cell: (run) => run.label },
            {
              heading: "Result",
              cell: (run) => {
                if (run.id === shown?.id) return "Shown above";
                if (run.status !== "done") return STATUS_TITLES[run.status];
                return (
                  <PageLink matterId={matterId} page={`awards?run=${run.id}`}>
                    Show
                  </PageLink>
                );
              },
            },
          ]}
        />
      </Section>
    </>
  );
});

function RunResult({ run }: { run: AllocationRun }): ReactNode {
  const { diagnostics, notices, unallocated } = run.allocation;
  const rows = awardRows(run.allocation);
  return (
    <>
      {!diagnostics.sound && (
        <Callout
          tone="fault"
          title="This computation did not pass its own checks. Don’t rely on it."
        >
          {diagnostics.warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Callout>
      )}
      <AwardTable rows={rows} />
      {unallocated && <p>This rule leaves {formatDollars(unallocated.cents ?? 0)} to nobody.</p>}
      {notices.length > 0 && (
        <Callout title="How the ballots were read">
          {notices.map(({ message }) => (
            <p key={message}>{message}</p>
          ))}
        </Callout>
      )}
      <AwardChart rows={rows} />
      <RunFacts run={run} />
    </>
  );
}
