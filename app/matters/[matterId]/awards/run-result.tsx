import type { ReactNode } from "react";
import { formatDollars } from "@/lib/fees/money";
import type { AllocationRun } from "@/lib/server/runs/allocation-runs";
import { Callout } from "@/lib/ui/callout";
import { awardRows } from "./award-rows";
import { AwardTable } from "./award-table";
import { RunFacts } from "./run-facts";

export function RunResult({ run }: { run: AllocationRun }): ReactNode {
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
