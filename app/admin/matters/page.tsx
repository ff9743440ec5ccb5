import Link from "next/link";
import { guardedPage } from "@/lib/server/access/guards";
import { permits } from "@/lib/server/access/rules";
import { listMattersForAdmin } from "@/lib/server/admin/list-matters";
import { PageHeader } from "@/lib/ui/page-header";
import { Table } from "@/lib/ui/table";
import { AdminFrame } from "../admin-frame";

export default guardedPage("admin", async (grant) => {
  const matters = await listMattersForAdmin(grant);
  return (
    <AdminFrame>
      <PageHeader title="All matters">
        Once a matter’s rating has closed, you can open its checks for collusion. Each visit is
        entered in its audit log.
      </PageHeader>
      {matters.length === 0 ? (
        <p>There are no matters yet.</p>
      ) : (
        <Table
          label="Matters"
          rows={matters}
          columns={[
            {
              heading: "Caption",
              cell: ({ id, caption, stage, simulated }) => (
                <>
                  {permits("checks.view", ["admin"], stage) ? (
                    <Link href={`/matters/${id}/checks`} prefetch={false}>
                      {caption}
                    </Link>
                  ) : (
                    caption
                  )}{" "}
                  {simulated && <span className="badge">Simulated</span>}
                </>
              ),
            },
            { heading: "Docket", cell: ({ docketNumber }) => docketNumber },
            { heading: "Stage", className: "capitalize", cell: ({ stage }) => stage },
          ]}
        />
      )}
    </AdminFrame>
  );
});
