import { findBrokenLink } from "@/lib/fees/audit-chain";
import { plural } from "@/lib/plural";
import { guardedPage } from "@/lib/server/access/guards";
import { readAuditLog } from "@/lib/server/audit/read-audit-log";
import { formatTime } from "@/lib/time";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { Table } from "@/lib/ui/table";
import { PageLink } from "../page-link";

const PAGE_SIZE = 100;

export default guardedPage("matter.oversee", async (grant, { query }) => {
  const { id, timeZone } = grant.matter;
  const entries = await readAuditLog(grant);
  const broken = findBrokenLink(entries);
  const last = Math.min(entries.length, Math.max(1, Number.parseInt(query.to ?? "") || Infinity));
  const first = Math.max(0, last - PAGE_SIZE);

  return (
    <>
      <PageHeader
        title="Audit log"
        actions={
          <a href={`/matters/${id}/audit/csv`} download className="button-quiet">
            Download CSV
          </a>
        }
      >
        Every change, and every look at sealed material. Each entry carries a fingerprint of the one
        before it, so none can be altered unnoticed. The log holds no scores.
      </PageHeader>
      <div className="space-y-6">
        {broken ? (
          <Callout tone="fault">
            The chain is broken at entry {broken}. Someone has altered the database.
          </Callout>
        ) : (
          <Callout>The chain of {plural(entries.length, "entry", "entries")} is whole.</Callout>
        )}
        <Table
          label="Audit log"
          rows={entries.slice(first, last).reverse()}
          columns={[
            { heading: "No.", cell: ({ sequence }) => sequence },
            {
              heading: "When",
              className: "text-sm sm:w-36",
              cell: ({ at }) => formatTime(at, timeZone),
            },
            {
              heading: "Who",
              className: "text-sm sm:max-w-52 sm:min-w-44 wrap-anywhere",
              cell: ({ actor }) => actor,
            },
            {
              heading: "What",
              wide: true,
              className: "wrap-anywhere",
              cell: ({ detail }) => detail,
            },
          ]}
        />
        <p className="flex gap-6">
          {last < entries.length && (
            <PageLink matterId={id} page={`audit?to=${last + PAGE_SIZE}`}>
              Later entries
            </PageLink>
          )}
          {first > 0 && (
            <PageLink matterId={id} page={`audit?to=${first}`}>
              Earlier entries
            </PageLink>
          )}
        </p>
      </div>
    </>
  );
});
