import Link from "next/link";
import { formatBytes } from "@/lib/limits";
import { guardedPage } from "@/lib/server/access/guards";
import { listAnalysisRuns } from "@/lib/server/analyses/analysis-runs";
import { listDataSets } from "@/lib/server/analyses/data-sets";
import { ActionForm } from "@/lib/ui/action-form";
import { PageHeader } from "@/lib/ui/page-header";
import { STATUS_TITLES } from "@/lib/ui/run-status";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { TimeAgo } from "@/lib/ui/time-ago";
import { deleteDataSetAction } from "./actions";
import { ANALYSES } from "./catalog";

export default guardedPage("user", async (grant) => {
  const [runs, dataSets] = await Promise.all([listAnalysisRuns(grant), listDataSets(grant)]);
  return (
    <div className="mx-auto max-w-4xl">
      <PageHeader title="Analyses">
        Studies of courts, run on your own data or on a simulated example. Only you can see your
        data and results.
      </PageHeader>
      <ul className="grid gap-4 sm:grid-cols-[repeat(auto-fit,minmax(20rem,1fr))]">
        {ANALYSES.map(({ name, title, answers, needs }) => (
          <li key={name} className="card space-y-2">
            <h2>
              <Link href={`/analyses/${name}`} prefetch={false}>
                {title}
              </Link>
            </h2>
            <p className="max-w-prose">{answers}</p>
            <p className="text-muted max-w-prose">{needs}</p>
          </li>
        ))}
      </ul>
      {runs.length > 0 && (
        <Section title="Your runs">
          <Table
            label="Your runs"
            rows={runs}
            rowKey={({ id }) => id}
            columns={[
              {
                heading: "Run",
                className: "wrap-anywhere",
                cell: ({ id, label }) => (
                  <Link href={`/analyses/runs/${id}`} prefetch={false}>
                    {label}
                  </Link>
                ),
              },
              { heading: "Status", cell: ({ status }) => STATUS_TITLES[status] },
              { heading: "Started", cell: ({ createdAt }) => <TimeAgo time={createdAt} /> },
            ]}
          />
        </Section>
      )}
      {dataSets.length > 0 && (
        <Section
          title="Your data sets"
          lead="Any analysis can use these again. Deleting one keeps the results drawn from it."
        >
          <Table
            label="Your data sets"
            rows={dataSets}
            rowKey={({ id }) => id}
            columns={[
              {
                heading: "File",
                className: "wrap-anywhere",
                cell: ({ name, truth, isComplete }) => (
                  <>
                    {name} {truth && <span className="badge">Simulated</span>}
                    {!isComplete && <span className="badge">Upload not finished</span>}
                  </>
                ),
              },
              { heading: "Size", figure: true, cell: ({ size }) => formatBytes(size) },
              { heading: "Added", cell: ({ createdAt }) => <TimeAgo time={createdAt} /> },
              {
                heading: "Action",
                cell: ({ id, name }) => (
                  <ActionForm
                    action={deleteDataSetAction}
                    values={{ id }}
                    submit="Delete"
                    submitLabel={`Delete ${name}`}
                    look="button-link"
                    confirm={`Delete ${name}? This can't be undone.`}
                  />
                ),
              },
            ]}
          />
        </Section>
      )}
    </div>
  );
});
