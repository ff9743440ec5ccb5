import Link from "next/link";
import { formatDollars } from "@/lib/fees/money";
import { guardedPage } from "@/lib/server/access/guards";
import { listMatters } from "@/lib/server/matters/list-matters";
import { ROLE_TITLES } from "@/lib/server/people/role-titles";
import { PageHeader } from "@/lib/ui/page-header";
import { Table } from "@/lib/ui/table";
import { STAGE_TITLES } from "./stage-titles";

export default guardedPage("user", async (grant) => {
  const matters = await listMatters(grant);
  const { isMaster } = grant.user;
  const whenEmpty = isMaster
    ? "A matter is one fee award and the firms that share it. Create one to begin."
    : "You have no matters. One appears here when its special master adds you.";
  return (
    <>
      <PageHeader
        title="Your matters"
        actions={
          isMaster && (
            <Link href="/matters/new" className="button">
              New matter
            </Link>
          )
        }
      >
        {matters.length === 0 && whenEmpty}
      </PageHeader>
      {matters.length > 0 && (
        <Table
          label="Matters"
          rows={matters}
          columns={[
            {
              heading: "Matter",
              cell: ({ matter }) => (
                <>
                  <Link
                    href={`/matters/${matter.id}`}
                    prefetch={false}
                    className="font-serif text-lg"
                  >
                    {matter.caption}
                  </Link>
                  <span className="text-muted block text-sm">
                    {[matter.court, matter.docketNumber].filter(Boolean).join(" · ")}
                  </span>
                </>
              ),
            },
            {
              heading: "Your role",
              cell: ({ role, participant }) => participant?.name ?? ROLE_TITLES[role],
            },
            { heading: "Stage", cell: ({ matter }) => STAGE_TITLES[matter.stage] },
            {
              heading: "Fund",
              figure: true,
              cell: ({ matter }) => formatDollars(Number(matter.fundCents)),
            },
          ]}
        />
      )}
    </>
  );
});
