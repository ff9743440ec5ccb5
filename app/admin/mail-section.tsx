import type { ReactNode } from "react";
import type { InstallationStatus } from "@/lib/server/admin/installation-status";
import { ActionForm } from "@/lib/ui/action-form";
import { Facts } from "@/lib/ui/facts";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { TimeAgo } from "@/lib/ui/time-ago";
import { retryMailAction, sendTestMailAction } from "./actions";

export function MailSection({
  mailServer,
  mailCounts,
  troubledMail,
}: InstallationStatus): ReactNode {
  return (
    <Section title="Mail">
      <Facts
        facts={[
          [
            "Mail server",
            mailServer ?? "None. Until SMTP_URL is set, mail is printed on the console.",
          ],
          ["Accepted", mailCounts.accepted ?? 0],
          ["Waiting", mailCounts.waiting ?? 0],
          ["Refused", mailCounts.refused ?? 0],
          ["Printed", mailCounts.printed],
        ]}
      />
      {troubledMail.length > 0 && (
        <Table
          label="The latest mail that has not gone out"
          rows={troubledMail}
          columns={[
            { heading: "To", cell: ({ to }) => to },
            { heading: "Written", cell: ({ createdAt }) => <TimeAgo time={createdAt} /> },
            {
              heading: "State",
              cell: ({ status }) => (status === "waiting" ? "Waiting" : "Refused"),
            },
            { heading: "Tries", figure: true, cell: ({ attempts }) => attempts },
            { heading: "Last answer", cell: ({ lastError }) => lastError },
          ]}
        />
      )}
      <div className="flex flex-wrap gap-3">
        <ActionForm
          action={sendTestMailAction}
          submit="Send me a test message"
          look="button-quiet"
          done="It is in the queue."
        />
        {mailCounts.waiting && (
          <ActionForm
            action={retryMailAction}
            submit="Try waiting mail now"
            look="button-quiet"
            done="It is being tried."
          />
        )}
      </div>
    </Section>
  );
}
