import { cancelRunAction } from "@/app/run-actions";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { formatDollars } from "@/lib/fees/money";
import { plural } from "@/lib/plural";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readAwards } from "@/lib/server/runs/read-awards";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { RunProgress } from "@/lib/ui/run-progress";
import { isUnderWay } from "@/lib/ui/run-status";
import { PageLink } from "../page-link";
import { startAllocationAction } from "./actions";
import { RunList } from "./run-list";
import { RunResult } from "./run-result";
import { ThinFirms } from "./thin-firms";

export default guardedPage("results.view", async (grant, { query }) => {
  const { id: matterId, stage } = grant.matter;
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
      <RunList grant={grant} runs={runs} shownId={shown?.id} />
    </>
  );
});
