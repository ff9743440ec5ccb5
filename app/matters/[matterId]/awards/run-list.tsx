import type { ReactNode } from "react";
import type { MatterGrant } from "@/lib/server/access/grant";
import type { ListedRun } from "@/lib/server/runs/allocation-runs";
import { formatTime } from "@/lib/time";
import { STATUS_TITLES } from "@/lib/ui/run-status";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { PageLink } from "../page-link";

interface RunListProps {
  grant: MatterGrant;
  runs: ListedRun[];
  shownId?: string;
}

export function RunList({ grant, runs, shownId }: RunListProps): ReactNode {
  const { id: matterId, timeZone } = grant.matter;
  return (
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
              if (run.id === shownId) return "Shown above";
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
  );
}
