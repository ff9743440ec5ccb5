import type { ReactNode } from "react";
import { cancelRunAction } from "@/app/run-actions";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { formatDollars } from "@/lib/fees/money";
import { plural } from "@/lib/plural";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import type { AllocationRun } from "@/lib/server/runs/allocation-runs";
import { readAwards } from "@/lib/server/runs/read-awards";
import { formatTime } from "@/lib/time";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { RunProgress } from "@/lib/ui/run-progress";
import { isUnderWay, STATUS_TITLES } from "@/lib/ui/run-status";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { PageLink } from "../page-link";
import { startAllocationAction } from "./actions";
import { awardRows } from "./award-rows";
import { AwardTable } from "./award-table";
import { RunFacts } from "./run-facts";
import { ThinFirms } from "./thin-firms";

export default guardedPage("results.view", async (grant, { query }) => {
  const { id: matterId, timeZone, stage } = grant.matter;
  const { runs, shown, isCurrent, isAdjusted, thinFirms } = await readAwards(grant, query.run);
  const { id, status, progress, message } = runs[0];
  const unexplained = thinFirms.filter(({ firm }) => !firm.thinCoverageReason).length;
  const canRun = can(grant, "results.run");

  return (
    <>
      <PageHeader
        title="Awards"
        actions={
          shown && (
            <>
              <a
                href={`/matters/${matterId}/awards/csv?run=${shown.id}`}
                download
                className="button-quiet"
              >
                Download CSV
              </a>
              {stage === "closed" && (
                <PageLink matterId={matterId} page="checks" className="button">
                  Next: the checks
                </PageLink>
              )}
            </>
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
            . {stage === "closed" && "No firm sees these figures until they are proposed."}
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
            These awards are out of date: the rules or the ratings that count have changed.
          </Callout>
        )}
        {isCurrent && isAdjusted && (
          <Callout>
            These are the formula’s figures. The{" "}
            <PageLink matterId={matterId} page="ledger/awards">
              ledger
            </PageLink>{" "}
            fixes or adjusts some of them.
          </Callout>
        )}
        {isCurrent && unexplained > 0 && (
          <Callout tone="caution">
            {plural(unexplained, "firm has", "firms have")} too few raters for a proposal.{" "}
            <a href="#thin">See what to do</a>
          </Callout>
        )}
        {canRun && !isUnderWay(runs[0]) && !isCurrent && !query.run && (
          <ActionForm
            action={startAllocationAction}
            values={{ matterId }}
            submit="Compute the awards again"
          />
        )}
        {shown && <RunResult run={shown} />}
      </div>
      {shown && <ThinFirms grant={grant} firms={thinFirms} />}
      <Section
        title="Every computation"
        lead="All are kept. Repeating one gives the same cents, so nobody can try again for a better result."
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
      {rows[0].lowCents !== undefined && (
        <p className="text-muted max-w-prose text-sm">
          The 95% interval, drawn as a thin line, is the range in which an award very likely lies,
          given how far the firm’s raters disagree.
        </p>
      )}
      {unallocated && <p>This rule leaves {formatDollars(unallocated.cents ?? 0)} to nobody.</p>}
      {notices.length > 0 && (
        <Callout title="How the ballots were read">
          {notices.map(({ message }) => (
            <p key={message}>{message}</p>
          ))}
        </Callout>
      )}

      <RunFacts run={run} />
    </>
  );
}
