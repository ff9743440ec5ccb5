import type { ReactNode } from "react";
import { cancelRunAction } from "@/app/run-actions";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import type { RunState } from "@/lib/server/runs/watch-run";
import { RunProgress } from "@/lib/ui/run-progress";

export function CheckProgress({
  grant,
  run,
  title,
}: {
  grant: MatterGrant;
  run: RunState | null;
  title: string;
}): ReactNode {
  return (
    run && (
      <RunProgress
        run={run}
        title={title}
        cancel={can(grant, "checks.run") ? cancelRunAction : undefined}
      />
    )
  );
}
