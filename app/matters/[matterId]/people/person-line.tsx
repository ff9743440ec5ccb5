import type { ReactNode } from "react";
import type { Person } from "@/lib/server/people/list-people";
import { ActionForm } from "@/lib/ui/action-form";
import { removeMemberAction, resendInvitationAction } from "./actions";

interface PersonLineProps {
  matterId: string;
  person: Person;
  canResend: boolean;
  canRemove: boolean;
}

function describeMail({ kind, status, lastError }: NonNullable<Person["mail"]>): string {
  const outcomes = {
    accepted: "accepted by the mail server",
    printed: "printed on the server’s console",
    waiting: lastError ? `waiting, and will be tried again (${lastError})` : "being sent",
    refused: `not delivered (${lastError})`,
  };
  return `Last message (${kind}): ${outcomes[status]}`;
}

export function PersonLine({ matterId, person, canResend, canRemove }: PersonLineProps): ReactNode {
  const { email, mail, membershipId } = person;
  const values = { matterId, membershipId };
  return (
    <div className="mb-1">
      <div className="flex flex-wrap items-baseline gap-x-3">
        <span className="break-all">{email}</span>
        <div className="flex gap-3 text-sm">
          {canResend && (
            <ActionForm
              action={resendInvitationAction}
              values={values}
              look="button-link"
              submit="Resend"
              submitLabel={`Resend the invitation to ${email}`}
            />
          )}
          {canRemove && (
            <ActionForm
              action={removeMemberAction}
              values={values}
              look="button-link"
              submit="Remove"
              submitLabel={`Remove ${email}`}
              confirm={`Remove ${email}? Their access ends at once.`}
            />
          )}
        </div>
      </div>
      {mail && (
        <p className={`text-sm ${mail.lastError ? "text-fault" : "text-muted"}`}>
          {describeMail(mail)}
        </p>
      )}
    </div>
  );
}
