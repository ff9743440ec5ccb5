import type { ReactNode } from "react";
import type { InstallationStatus } from "@/lib/server/admin/installation-status";
import type { JobName } from "@/lib/server/queue/enqueue";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { TimeAgo } from "@/lib/ui/time-ago";

const LANE_TITLES: Record<JobName, string> = {
  "urgent-run": "Allocations",
  "long-run": "Checks and analyses",
  "render-document": "Documents",
  "send-mail": "Mail",
};

export function QueueSection({ lanes, workers }: InstallationStatus): ReactNode {
  const rows = Object.entries(LANE_TITLES).map(([job, title]) => ({
    title,
    ...lanes.find((lane) => lane.job === job),
  }));
  return (
    <>
      <Section title="Queue" lead="Each kind of work has its own slots, so none holds up another.">
        <Table
          label="Queue"
          rows={rows}
          columns={[
            { heading: "Work", cell: ({ title }) => title },
            { heading: "Running", figure: true, cell: ({ running }) => running ?? 0 },
            { heading: "Waiting", figure: true, cell: ({ waiting }) => waiting ?? 0 },
            { heading: "Given up", figure: true, cell: ({ givenUp }) => givenUp ?? 0 },
            {
              heading: "Oldest waiting",
              figure: true,
              cell: ({ waitingSince }) => (waitingSince ? <TimeAgo time={waitingSince} /> : "None"),
            },
          ]}
        />
      </Section>
      {workers.length > 0 && (
        <Section title="Workers">
          <Table
            label="Workers"
            rows={workers}
            columns={[
              { heading: "Machine", cell: ({ host }) => host },
              { heading: "Started", cell: ({ startedAt }) => <TimeAgo time={startedAt} /> },
              { heading: "Last heard from", cell: ({ seenAt }) => <TimeAgo time={seenAt} /> },
            ]}
          />
        </Section>
      )}
    </>
  );
}
