import { guardedPage } from "@/lib/server/access/guards";
import { installationStatus } from "@/lib/server/admin/installation-status";
import { publicUrl } from "@/lib/server/settings";
import { Callout } from "@/lib/ui/callout";
import { Facts } from "@/lib/ui/facts";
import { PageHeader } from "@/lib/ui/page-header";
import { TimeAgo } from "@/lib/ui/time-ago";
import { AdminFrame } from "./admin-frame";
import { MailSection } from "./mail-section";
import { QueueSection } from "./queue-section";

export default guardedPage("admin", async (grant) => {
  const status = await installationStatus(grant);
  const { lastBackupAt, backupIsDue, databaseBytes, workers } = status;
  return (
    <AdminFrame>
      <PageHeader title="Installation" />
      <div className="space-y-4">
        {workers.length === 0 && (
          <Callout tone="fault" title="No worker is running">
            <p>
              Allocations and mail wait until one does. Start one with <code>meruit worker</code>.
            </p>
          </Callout>
        )}
        {backupIsDue && (
          <Callout tone="caution" title="A backup is due">
            <p>
              This server may hold the only copy of the ballots. Run <code>meruit backup FILE</code>{" "}
              on it each day, and keep the file on another machine.
            </p>
          </Callout>
        )}
        <Facts
          facts={[
            ["Address", publicUrl()],
            ["Last backup", lastBackupAt ? <TimeAgo key="backup" time={lastBackupAt} /> : "Never"],
            ["Database size", `${Math.ceil(databaseBytes / 1e6).toLocaleString("en-US")} MB`],
          ]}
        />
      </div>
      <QueueSection {...status} />
      <MailSection {...status} />
    </AdminFrame>
  );
});
